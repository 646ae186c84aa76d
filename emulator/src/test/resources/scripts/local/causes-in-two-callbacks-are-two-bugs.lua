-- expect: desync local-player
local votes = 0

function main()
  TimerStart(CreateTimer(), 1, false, function()
    if GetLocalPlayer() == Player(1) then votes = votes + 1 end -- cause
  end)
  TimerStart(CreateTimer(), 2, false, function()
    if GetLocalPlayer() == Player(2) then votes = votes + 2 end -- cause
  end)
  TimerStart(CreateTimer(), 3, false, function()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, votes) -- effect
  end)
end
