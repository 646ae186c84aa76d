-- expect: desync local-player
function main()
  local heard = CreateTrigger()
  BlzTriggerRegisterPlayerSyncEvent(heard, Player(1), "width", false)
  TriggerAddAction(heard, function()
    if GetLocalPlayer() == Player(2) then -- cause
      CreateTimer() -- effect
    end
  end)
  TimerStart(CreateTimer(), 1, false, function()
    if GetLocalPlayer() == Player(1) then BlzSendSyncData("width", I2S(BlzGetLocalClientWidth())) end
  end)
end
