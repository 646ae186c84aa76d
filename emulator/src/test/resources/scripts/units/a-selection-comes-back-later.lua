-- expect: output
function main()
  local unit, selected, group = CreateUnit(Player(1), FourCC("hfoo"), 0, 0, 0), CreateTrigger(), CreateGroup()
  local function show(when)
    GroupEnumUnitsSelected(group, Player(0), nil)
    print(when, IsUnitSelected(unit, Player(0)), BlzGroupGetSize(group))
  end
  TriggerRegisterPlayerUnitEvent(selected, Player(0), EVENT_PLAYER_UNIT_SELECTED, nil)
  TriggerAddAction(selected, function()
    show("event")
    KillUnit(unit)
    show("dead")
  end)
  SelectUnit(unit, true)
  show("call") --> call    true    0
  --> event    true    1
  --> dead    false    0
end
