-- expect: desync local-value
function main()
  local box = BlzCreateFrameByType("EDITBOX", "Name", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
  TimerStart(CreateTimer(), 20, false, function()
    local typed = BlzFrameGetText(box) -- cause
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, #typed) -- effect
  end)
end
