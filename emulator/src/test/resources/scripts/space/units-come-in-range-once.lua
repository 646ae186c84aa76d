-- expect: output
function main()
  local guard, near = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateTrigger()
  local thief = CreateUnit(Player(1), FourCC("hpea"), 900, 0, 0)
  TriggerRegisterUnitInRange(near, guard, 300, nil)
  TriggerAddAction(near, function() print(GetUnitX(GetTriggerUnit())) end)
  TimerStart(CreateTimer(), 0.5, true, function() SetUnitX(thief, math.max(0, GetUnitX(thief) - 350)) end)
  --> 200.0
end
