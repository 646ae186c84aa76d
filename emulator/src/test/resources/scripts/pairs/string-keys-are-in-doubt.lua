-- expect: desync pairs-order
-- doubt
function main()
  for _, gold in pairs({ low = 10, high = 90 }) do -- cause
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, gold) -- effect
  end
end
