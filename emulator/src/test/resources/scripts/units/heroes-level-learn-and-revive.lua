-- expect: output
function main()
  local hero, code, happened = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0), FourCC("AHhb"), CreateTrigger()
  for _, event in ipairs({ EVENT_PLAYER_HERO_LEVEL, EVENT_PLAYER_HERO_SKILL, EVENT_PLAYER_HERO_REVIVE_FINISH }) do
    TriggerRegisterPlayerUnitEvent(happened, Player(0), event, nil)
  end
  TriggerAddAction(happened, function() print(GetHeroLevel(hero), GetHeroSkillPoints(hero), GetLearnedSkillLevel(), GetUnitX(hero)) end)
  SetHeroXP(hero, 950, false) --> 4    4    0    0.0
  SetHeroLevel(hero, 2, false)
  SelectHeroSkill(hero, code) --> 4    4    1    0.0
  UnitStripHeroLevel(hero, 2)
  print(GetHeroXP(hero), GetUnitAbilityLevel(hero, code), ReviveHero(hero, 0, 0, false)) --> 200    1    false
  KillUnit(hero)
  ReviveHero(hero, 64, 0, false) --> 2    1    0    64.0
  print(UnitAlive(hero), GetHeroLevel(CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0))) --> true    0
end
