-- expect: output
-- What the events and the enumerations say is checked against each unit's own place.
function main()
  SetRandomSeed(7)
  local units, inside, region, group = {}, {}, CreateRegion(), CreateGroup()
  local function place() return GetRandomInt(-20, 20) * 32, GetRandomReal(-640, 640) end
  for _ = 1, 6 do
    local x, y = place()
    RegionAddRect(region, Rect(x, y, x + 200, y + 90))
  end
  local crossings, faults = 0, 0
  for index, register in ipairs { TriggerRegisterEnterRegion, TriggerRegisterLeaveRegion } do
    register(CreateTrigger(), region, Filter(function()
      if (inside[GetFilterUnit()] or false) == (index == 1) then faults = faults + 1 end
      inside[GetFilterUnit()], crossings = index == 1, crossings + 1
    end))
  end
  for index = 1, 40 do units[index] = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0) end
  TimerStart(CreateTimer(), 0.07, true, function()
    local unit, x, y = units[GetRandomInt(1, #units)], place()
    if GetRandomInt(1, 5) == 1 then SetUnitX(unit, x) else IssuePointOrder(unit, "move", x, y) end
    GroupEnumUnitsInRange(group, x, y, 300, nil)
    for _, other in ipairs(units) do
      local distance = math.sqrt((GetUnitX(other) - x) ^ 2 + (GetUnitY(other) - y) ^ 2)
      if math.abs(distance - 300) > 1 and IsUnitInGroup(other, group) ~= (distance < 300) then faults = faults + 1 end
    end
  end)
  TimerStart(CreateTimer(), 29, false, function()
    for _, unit in ipairs(units) do
      IssueImmediateOrder(unit, "stop")
      if (inside[unit] or false) ~= IsUnitInRegion(region, unit) then faults = faults + 1 end
    end
    print(crossings > 100, faults) --> true    0
  end)
end
