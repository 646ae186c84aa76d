-- expect: desync local-value
function main()
  local ui = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
  local box, ok = BlzCreateFrameByType("EDITBOX", "bet", ui, "", 0), BlzCreateFrameByType("BUTTON", "ok", ui, "", 0)
  local clicked = CreateTrigger()
  BlzTriggerRegisterFrameEvent(clicked, ok, FRAMEEVENT_CONTROL_CLICK)
  TriggerAddAction(clicked, function()
    local bet = S2I(BlzFrameGetText(box)) -- cause
    SetPlayerState(GetTriggerPlayer(), PLAYER_STATE_RESOURCE_GOLD, bet) -- effect
  end)
end
