-- expect: output
function main()
  local unit, clock, ends = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateTimer(), CreateTrigger()
  TimerStart(clock, 64, false, nil)
  TriggerRegisterUnitEvent(ends, unit, EVENT_UNIT_DEATH)
  TriggerRegisterUnitEvent(ends, unit, EVENT_UNIT_DECAY)
  TriggerAddAction(ends, function() print(TimerGetElapsed(clock), GetDecayingUnit() == unit) end)
  BlzSetUnitRealField(unit, UNIT_RF_DEATH_TIME, 0.5)
  UnitApplyTimedLife(unit, FourCC("BTLF"), 1)
  UnitApplyTimedLife(unit, FourCC("BTLF"), 2)
  print(IsUnitType(unit, UNIT_TYPE_SUMMONED)) --> true
  TimerStart(CreateTimer(), 0.5, false, function() UnitPauseTimedLife(unit, true) end)
  TimerStart(CreateTimer(), 2, false, function() UnitPauseTimedLife(unit, false) end)
  --> 2.5    false
  --> 3.0    true
end
