-- expect: in-sync
function main()
  local trigger = CreateTrigger()
  if GetLocalPlayer() == Player(1) then
    EnableTrigger(trigger)
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 0)
  end
end
