-- expect: output
function main()
  local lamp = CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 0, 0, 500, true, false)
  print(IsVisibleToPlayer(0, 0, Player(0))) --> false
  FogModifierStart(lamp)
  print(IsVisibleToPlayer(0, 0, Player(0)), IsVisibleToPlayer(450, 450, Player(0)), IsVisibleToPlayer(0, 0, Player(1))) --> true    false    false
  DestroyFogModifier(lamp)
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_MASKED, Rect(100, -100, 300, 100), false, true))
  print(IsMaskedToPlayer(200, 0, Player(0)), IsUnitMasked(unit, Player(0))) --> true    false
end
