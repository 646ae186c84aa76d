-- expect: output
function main()
  local region, crossed = CreateRegion(), CreateTrigger()
  RegionAddRect(region, Rect(0, 0, 100, 100))
  TriggerRegisterEnterRegion(crossed, region, Filter(function() print("filter") return true end))
  TriggerRegisterLeaveRegion(crossed, region, nil)
  TriggerAddAction(crossed, function() print(GetEnteringUnit() ~= nil, GetLeavingUnit() ~= nil) end)
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 50, 50, 0) --> filter
  SetUnitX(unit, 60)
  SetUnitX(unit, 500)
  print("moved") --> moved
  --> true    false
  --> false    true
end
