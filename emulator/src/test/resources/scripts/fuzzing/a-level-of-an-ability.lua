-- expect: reached
function main()
  CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local trigger = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(trigger, EVENT_PLAYER_UNIT_SPELL_EFFECT)
  TriggerAddAction(trigger, function()
    if GetUnitAbilityLevel(GetTriggerUnit(), GetSpellAbilityId()) >= 3 then
      print("found") -- reached
    end
  end)
end
