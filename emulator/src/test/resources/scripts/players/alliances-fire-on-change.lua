-- expect: output
function main()
  local one, any = CreateTrigger(), CreateTrigger()
  TriggerRegisterPlayerAllianceChange(one, Player(0), ALLIANCE_PASSIVE)
  TriggerAddAction(one, function() print("passive") end)
  TriggerRegisterPlayerEvent(any, Player(0), EVENT_PLAYER_ALLIANCE_CHANGED)
  TriggerAddAction(any, function() print("any") end)
  SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
  --> any
  --> passive
  SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
  SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
  print(IsPlayerAlly(Player(0), Player(1)), IsPlayerAlly(Player(1), Player(0))) --> true    false
  print(IsPlayerAlly(Player(0), Player(0)), IsPlayerEnemy(Player(0), Player(27))) --> true    false
end
