-- expect: in-sync
function main()
  local seats = { [Player(0)] = 5, [Player(1)] = 7, [Player(2)] = 9 }
  local left = CreateTrigger()
  for player, gold in pairs(seats) do
    TriggerRegisterPlayerEvent(left, player, EVENT_PLAYER_LEAVE)
    RemoveLocation(Location(gold, gold))
    TimerStart(CreateTimer(), 1, false, function()
      SetPlayerState(player, PLAYER_STATE_RESOURCE_GOLD, gold)
      DestroyTimer(GetExpiredTimer())
    end)
  end
end
