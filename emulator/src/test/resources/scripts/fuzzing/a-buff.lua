-- expect: reached
function main()
  CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local trigger = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(trigger, EVENT_PLAYER_UNIT_SPELL_EFFECT)
  TriggerAddAction(trigger, function()
    if UnitHasBuffBJ(GetTriggerUnit(), FourCC("B003")) then
      print("found") -- reached
    end
  end)
end
