-- expect: output
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  BlzSetUnitRealField(hero, UNIT_RF_HP, 120)
  SetUnitMoveSpeed(hero, 900)
  SetHeroStr(hero, 33, true)
  BlzSetUnitBaseDamage(hero, 77, 1)
  BlzSetUnitArmor(hero, 5)
  print(GetWidgetLife(hero), BlzGetUnitRealField(hero, UNIT_RF_SPEED), BlzGetUnitRealField(hero, UNIT_RF_DEFENSE)) --> 120.0    522.0    5.0
  print(BlzGetUnitIntegerField(hero, UNIT_IF_STRENGTH_WITH_BONUS)) --> 33
  print(BlzGetUnitWeaponIntegerField(hero, UNIT_WEAPON_IF_ATTACK_DAMAGE_BASE, 1), BlzGetUnitBaseDamage(hero, 0)) --> 77    10
  UnitAddAbility(hero, FourCC("AHtb"))
  BlzSetAbilityRealLevelField(BlzGetUnitAbility(hero, FourCC("AHtb")), ABILITY_RLF_COOLDOWN, 0, 7)
  print(BlzGetUnitAbilityCooldown(hero, FourCC("AHtb"), 0)) --> 7.0
end
