-- expect: in-sync
function main()
  InitBlizzard()
  local players = 0
  for slot = 0, 23 do
    if GetPlayerSlotState(Player(slot)) == PLAYER_SLOT_STATE_PLAYING then players = players + 1 end
  end
  if players == 1 then SetRandomSeed(os.time()) end
  if bj_isSinglePlayer then SetRandomSeed(os.time()) end
end
