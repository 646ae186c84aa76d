-- expect: desync local-value
function main()
  local button = BlzCreateFrameByType("BUTTON", "", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
  local tooltip = BlzCreateFrameByType("FRAME", "", button, "", 0)
  BlzFrameSetTooltip(button, tooltip)
  TimerStart(CreateTimer(), 1, true, function()
    if BlzFrameIsVisible(tooltip) then -- cause
      CreateTimer() -- effect
    end
  end)
end
