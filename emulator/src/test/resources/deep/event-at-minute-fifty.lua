-- Nothing counts towards it.
function main()
  local trigger = CreateTrigger()
  TriggerRegisterTimerEvent(trigger, 3000, false)
  TriggerAddAction(trigger, function()
    if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
  end)
  TimerStart(CreateTimer(), 1, true, function() SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5) end)
end
