-- expect: output
function main()
  for _, x in ipairs { 0, 31, 32, 256, 257 } do CreateUnit(Player(0), FourCC("hfoo"), x, 100, 0) end
  CreateUnit(Player(0), FourCC("hfoo"), 100, 31, 0)
  local group, found = CreateGroup(), {}
  GroupEnumUnitsInRect(group, Rect(0, 0, 256, 256), nil)
  ForGroup(group, function() found[#found + 1] = GetUnitX(GetEnumUnit()) end)
  print(table.concat(found, " ")) --> 32.0 256.0
end
