-- expect: reached
local function button(name, action)
  local frame, clicked = BlzCreateFrameByType("BUTTON", name, BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0), CreateTrigger()
  BlzTriggerRegisterFrameEvent(clicked, frame, FRAMEEVENT_CONTROL_CLICK)
  TriggerAddAction(clicked, action)
  return frame
end

function main()
  local mine = button("mine", function()
    assert(GetTriggerPlayer() == Player(2))
    -- reached
  end)
  BlzFrameSetVisible(mine, GetLocalPlayer() == Player(2))
  BlzFrameSetVisible(button("hidden", function() error("hidden") end), false)
  BlzFrameSetEnable(button("disabled", function() error("disabled") end), false)
end
