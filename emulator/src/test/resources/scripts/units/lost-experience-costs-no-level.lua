-- expect: output
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  AddHeroXP(hero, 600, false)
  AddHeroXP(hero, -500, false)
  print(GetHeroXP(hero), GetHeroLevel(hero)) --> 100    3
  print(UnitModifySkillPoints(hero, 0), UnitModifySkillPoints(hero, -9), UnitModifySkillPoints(hero, -1)) --> false    true    false
end
