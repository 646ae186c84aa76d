-- expect: output
function main()
  local ended = CreateTrigger()
  TriggerRegisterPlayerEvent(ended, Player(1), EVENT_PLAYER_DEFEAT)
  TriggerRegisterPlayerEvent(ended, Player(1), EVENT_PLAYER_VICTORY)
  TriggerAddAction(ended, function() print(GetTriggerEventId() == EVENT_PLAYER_DEFEAT) end)
  RemovePlayer(Player(1), PLAYER_GAME_RESULT_DEFEAT) --> true
  RemovePlayer(Player(1), PLAYER_GAME_RESULT_VICTORY)
  print(GetPlayerSlotState(Player(1)) == PLAYER_SLOT_STATE_LEFT) --> true
end
