-- expect: output
function main()
  for index, place in ipairs({ { 300, 300 }, { 10, 10 }, { 300, 10 }, { 20, 20 }, { -10, 300 }, { 2000, 0 } }) do
    SetUnitUserData(CreateUnit(Player(0), FourCC("hfoo"), place[1], place[2], 0), index)
  end
  ShowUnit(CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), false)
  local group, seen = CreateGroup(), {}
  local note = Filter(function() seen[#seen + 1] = GetUnitUserData(GetFilterUnit()) return true end)
  GroupEnumUnitsInRangeCounted(group, 0, 0, 500, note, 1)
  print(table.concat(seen, " "), BlzGroupGetSize(group)) --> 4 2 3 5 1    5
  seen = {}
  GroupEnumUnitsOfPlayer(group, Player(0), note)
  print(table.concat(seen, " ")) --> 0 6 5 4 3 2 1
  GroupEnumUnitsInRect(group, Rect(-32, -32, 400, 100), nil)
  print(BlzGroupGetSize(group), GetUnitUserData(FirstOfGroup(group))) --> 3    2
end
