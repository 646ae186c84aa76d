-- expect: output
function main()
  local start = os.clock()
  repeat
  until os.clock() > start + 1
  print("done") --> done
end
