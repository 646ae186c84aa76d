-- expect: reached
local spells = {}
spells[FourCC("A000") + 7] = function()
  -- reached
end

function main()
  CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local cast = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(cast, EVENT_PLAYER_UNIT_SPELL_EFFECT)
  TriggerAddAction(cast, function()
    local spell = spells[GetSpellAbilityId()]
    if spell then spell() end
  end)
end
