-- expect: output
function main()
  local box = BlzCreateFrame("EscMenuEditBoxTemplate", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), 0, 0)
  local used = CreateTrigger()
  BlzTriggerRegisterFrameEvent(used, box, FRAMEEVENT_CONTROL_CLICK)
  BlzTriggerRegisterFrameEvent(used, box, FRAMEEVENT_EDITBOX_TEXT_CHANGED)
  TriggerAddAction(used, function()
    print(GetPlayerId(GetTriggerPlayer()) .. ":" .. GetHandleId(BlzGetTriggerFrameEvent()) .. BlzGetTriggerFrameText())
  end)
  if GetLocalPlayer() == Player(1) then
    BlzFrameClick(box) --> 1:1
    BlzFrameSetText(box, "typed") --> 1:9typed
    BlzFrameSetText(box, "typed")
  end
end
