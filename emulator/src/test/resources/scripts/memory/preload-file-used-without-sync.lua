-- expect: desync local-value
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  BlzSetAbilityTooltip(FourCC("A000"), "0", 0)
  Preload("\" )\ncall BlzSetAbilityTooltip('A000', \"" .. GetPlayerId(GetLocalPlayer()) .. "\", 0)\n//")
  PreloadGenEnd("save.txt")
  Preloader("save.txt") -- cause
  SetUnitX(hero, S2I(BlzGetAbilityTooltip(FourCC("A000"), 0))) -- effect
end
