-- expect: desync gc-timing
function main()
  local cache = {}
  setmetatable(cache, cache) -- cause
  cache.__mode = "v"
  cache[1] = {}
  TimerStart(CreateTimer(), 1, true, function()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, cache[1] and 1 or 2) -- effect
  end)
end
