-- A thousand units cross a watched region, or hold their ground. A tower looks around ten times a second,
-- and each unit's place is read once a second. The benchmark puts the global ORDER in front.

function main()
  local crossing, entered, group = CreateRegion(), CreateTrigger(), CreateGroup()
  local units, entries, seen = {}, 0, 0
  RegionAddRect(crossing, Rect(9000, -16000, 9200, 16000))
  TriggerRegisterEnterRegion(entered, crossing, nil)
  TriggerAddAction(entered, function() entries = entries + 1 end)
  for index = 0, 999 do
    local x, y = index % 40 * 400 - 15000, index // 40 * 400 - 5000
    units[index + 1] = CreateUnit(Player(index % 3), FourCC("hfoo"), x, y, 0)
    IssuePointOrder(units[index + 1], ORDER, 15000, y)
  end
  TimerStart(CreateTimer(), 0.1, true, function()
    GroupEnumUnitsInRange(group, 0, 0, 800, nil)
    ForGroup(group, function() seen = seen + GetUnitX(GetEnumUnit()) end)
  end)
  TimerStart(CreateTimer(), 1, true, function()
    for _, unit in ipairs(units) do seen = seen + GetUnitX(unit) + GetUnitY(unit) end
  end)
end
