function main()
  local names = {}
  for i = 1, 8 do names[i] = { text = tostring({}), number = i } end
  TimerStart(CreateTimer(), 2, false, function()
    table.sort(names, function(a, b) return a.text < b.text end)
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, names[1].number)
  end)
end
