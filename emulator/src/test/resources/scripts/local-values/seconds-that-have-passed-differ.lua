-- expect: desync local-value
function main()
  local start = os.time() -- cause
  TimerStart(CreateTimer(), 20, false, function()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, os.time() - start) -- effect
  end)
end
