-- expect: reached
function main()
  local quest = CreateTrigger()
  TriggerRegisterPlayerStateEvent(quest, Player(0), PLAYER_STATE_RESOURCE_LUMBER, GREATER_THAN, 400000)
  TriggerAddAction(quest, function()
    -- reached
  end)
end
