-- expect: output
function main()
  local cache = InitGameCache("Hero.w3v")
  StoreInteger(cache, "Mission", "Gold", 5)
  print(GetStoredInteger(InitGameCache("hero.w3v"), "mission", "GOLD")) --> 5
  print(HaveStoredInteger(InitGameCache("other.w3v"), "Mission", "Gold")) --> false
  StoreUnit(cache, "Mission", "Hero", CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0))
  print(GetUnitTypeId(RestoreUnit(cache, "Mission", "Hero", Player(1), 0, 0, 0)) == FourCC("Hpal")) --> true
  FlushStoredMission(cache, "Mission")
  print(RestoreUnit(cache, "Mission", "Hero", Player(1), 0, 0, 0)) --> nil
end
