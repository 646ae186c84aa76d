-- expect: output
function main()
  local rich, seen = CreateTrigger(), {}
  TriggerRegisterPlayerStateEvent(rich, Player(0), PLAYER_STATE_RESOURCE_GOLD, LESS_THAN, 2)
  TriggerAddAction(rich, function()
    seen[#seen + 1] = GetPlayerState(GetTriggerPlayer(), GetEventPlayerState())
  end)
  for _, gold in ipairs({ 5, 0, 1, 2, 1, 0, 4, -1, 0 }) do
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, gold)
  end
  print(table.concat(seen, " ")) --> 0 1 1 0 0
end
