-- expect: desync local-player
local ready = 0

function main()
  TimerStart(CreateTimer(), 1, false, function()
    if GetLocalPlayer() == Player(0) then ready = ready + 1 end -- cause
  end)
  TimerStart(CreateTimer(), 10, false, function()
    if GetLocalPlayer() == Player(1) then ready = ready + 2 end -- cause
  end)
  TimerStart(CreateTimer(), 3, true, function()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, ready) -- effect
  end)
end
