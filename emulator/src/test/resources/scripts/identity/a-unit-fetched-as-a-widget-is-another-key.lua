-- expect: output
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local store = InitHashtable()
  SaveUnitHandle(store, 0, 0, unit)
  local widget = LoadWidgetHandle(store, 0, 0)
  print(widget == unit) --> true
  print(({ [unit] = true })[widget]) --> nil
  print(getmetatable(unit)) --> false
  print(tostring(widget):match("^widget: %x+$") ~= nil) --> true
end
