-- expect: in-sync
function main()
  local owner, gold = {}, {}
  gold[tostring(owner)] = 40
  TimerStart(CreateTimer(), 1, true, function()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, gold[tostring(owner)] + #tostring({}))
  end)
end
