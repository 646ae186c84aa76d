-- expect: reached
function main()
  CreateUnit(Player(0), FourCC("hbar"), 0, 0, 0)
  local cast = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(cast, EVENT_PLAYER_UNIT_SPELL_CAST)
  TriggerAddAction(cast, function()
    if GetSpellAbilityId() == FourCC("Aslo") + 1 and GetUnitTypeId(GetTriggerUnit()) == FourCC("h000") + 1 then
      -- reached
    end
  end)
end
