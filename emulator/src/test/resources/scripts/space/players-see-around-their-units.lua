-- expect: output
function main()
  local scout = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  print(IsVisibleToPlayer(500, 0, Player(0)), IsFoggedToPlayer(5000, 0, Player(0))) --> true    true
  print(IsUnitVisible(scout, Player(1)), IsUnitFogged(scout, Player(1))) --> false    true
  SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
  print(IsUnitVisible(scout, Player(1))) --> true
  FogEnable(false)
  print(IsLocationVisibleToPlayer(Location(5000, 0), Player(2))) --> true
end
