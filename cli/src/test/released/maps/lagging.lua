-- Only a message that takes over a second leads to the desync.
function main()
  local clock = CreateTimer()
  local arrival = CreateTrigger()
  BlzTriggerRegisterPlayerSyncEvent(arrival, Player(0), "ping", false)
  TriggerAddAction(arrival, function()
    if TimerGetElapsed(clock) > 1 and GetLocalPlayer() == Player(1) then
      CreateTimer()
    end
  end)
  TimerStart(CreateTimer(), 5, true, function()
    TimerStart(clock, 100, false, nil)
    if GetLocalPlayer() == Player(0) then BlzSendSyncData("ping", "") end
  end)
end
