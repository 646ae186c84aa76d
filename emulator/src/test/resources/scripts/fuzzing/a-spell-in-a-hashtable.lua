-- expect: reached
function main()
  CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local spells = InitHashtable()
  SaveBoolean(spells, 0, FourCC("A000") + 7, true)
  local trigger = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(trigger, EVENT_PLAYER_UNIT_SPELL_EFFECT)
  TriggerAddAction(trigger, function()
    if LoadBoolean(spells, 0, GetSpellAbilityId()) then
      print("found") -- reached
    end
  end)
end
