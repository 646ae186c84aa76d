-- expect: output
function main()
  local unit, clock = CreateUnit(Player(0), FourCC("hfoo"), 0, 16, 0), CreateTimer()
  TimerStart(clock, 100, false, nil)
  SetUnitMoveSpeed(unit, 128)
  IssuePointOrder(unit, "move", 3000, 16)
  local function tell(word, register, ...)
    local trigger = CreateTrigger()
    register(trigger, ...)
    TriggerAddAction(trigger, function() print(word, math.floor(TimerGetElapsed(clock) + 0.01)) end)
  end
  local region = CreateRegion()
  RegionAddRect(region, Rect(256, 0, 511, 31))
  tell("enters", TriggerRegisterEnterRegion, region, nil) --> enters    2
  tell("leaves", TriggerRegisterLeaveRegion, region, nil) --> leaves    4
  tell("near", TriggerRegisterUnitInRange, CreateUnit(Player(1), FourCC("hgtw"), 1000, 16, 0), 232, nil) --> near    6
  TimerStart(CreateTimer(), 7, false, function() RegionAddCell(region, 1280, 16) end)
  --> enters    10
  --> leaves    10
end
