-- expect: output
function main()
  local first, second = CreateMultiboard(), CreateMultiboard()
  MultiboardSetRowCount(first, 3)
  MultiboardDisplay(first, true)
  print(IsMultiboardDisplayed(first)) --> true
  MultiboardDisplay(second, true)
  print(IsMultiboardDisplayed(first)) --> false
  print(MultiboardGetRowCount(first)) --> 3
end
