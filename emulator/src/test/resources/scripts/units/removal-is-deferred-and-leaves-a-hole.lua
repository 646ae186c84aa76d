-- expect: output
function main()
  local group, died = CreateGroup(), CreateTrigger()
  local first, second = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateUnit(Player(0), FourCC("hkni"), 0, 0, 0)
  GroupAddUnit(group, second)
  GroupAddUnit(group, first)
  TriggerRegisterDeathEvent(died, first)
  TriggerRegisterUnitEvent(died, first, EVENT_UNIT_DEATH)
  TriggerAddAction(died, function() print(GetTriggerEventId() == EVENT_WIDGET_DEATH) end)
  RemoveUnit(first)
  print(UnitAlive(first), FirstOfGroup(group) == first) --> true    true
  --> true
  TimerStart(CreateTimer(), 0, false, function()
    print(GetUnitTypeId(first), BlzGroupGetSize(group), FirstOfGroup(group)) --> 0    2    nil
    ForGroup(group, function() print(GetEnumUnit() == second) end) --> true
  end)
end
