-- expect: desync local-value
-- doubt
function main()
  local cache = InitGameCache("io.w3v")
  Preloader("Saves\\hero.pld") -- cause
  SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, GetStoredInteger(cache, "hero", "gold")) -- effect
end
