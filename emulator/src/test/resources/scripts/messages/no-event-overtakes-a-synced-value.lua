-- expect: in-sync
function main()
  local cache, round, heard = InitGameCache("c.w3v"), 0, CreateTrigger()
  TimerStart(CreateTimer(), 0.5, true, function()
    round = round + 1
    if GetLocalPlayer() == Player(0) then
      StoreBoolean(cache, "m", I2S(round), true)
      SyncStoredBoolean(cache, "m", I2S(round))
      BlzSendSyncData("sent", I2S(round))
    end
  end)
  BlzTriggerRegisterPlayerSyncEvent(heard, Player(0), "sent", false)
  TriggerAddAction(heard, function()
    if GetStoredBoolean(cache, "m", BlzGetTriggerSyncData()) then CreateTimer() end
  end)
end
