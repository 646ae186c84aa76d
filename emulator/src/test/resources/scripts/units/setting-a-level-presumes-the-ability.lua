-- expect: output
function main()
  local unit, code = CreateUnit(Player(0), FourCC("h000"), 0, 0, 0), FourCC("A000")
  print(GetUnitAbilityLevel(unit, code), BlzGetUnitAbility(unit, code)) --> 0    nil
  print(IncUnitAbilityLevel(unit, code), UnitAddAbility(unit, code)) --> 2    false
  BlzStartUnitAbilityCooldown(unit, code, 4)
  TimerStart(CreateTimer(), 1, false, function()
    print(BlzGetUnitAbilityCooldownRemaining(unit, code)) --> 3.0
    UnitResetCooldown(unit)
    print(BlzGetUnitAbilityCooldownRemaining(unit, code)) --> 0.0
    print(UnitRemoveAbility(unit, code), SetUnitAbilityLevel(unit, code, 3)) --> true    0
  end)
end
