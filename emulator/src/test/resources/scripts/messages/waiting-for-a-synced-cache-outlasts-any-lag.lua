-- expect: in-sync
function main()
  local trigger = CreateTrigger()
  TriggerRegisterTimerEvent(trigger, 4, true)
  TriggerAddAction(trigger, function()
    local cache = InitGameCache("host.w3v")
    StoreInteger(cache, "map", "host", GetPlayerId(GetLocalPlayer()))
    TriggerSyncStart()
    SyncStoredInteger(cache, "map", "host")
    TriggerSyncReady()
    SetPlayerState(Player(GetStoredInteger(cache, "map", "host")), PLAYER_STATE_RESOURCE_GOLD, 5)
  end)
end
