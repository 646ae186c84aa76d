-- Stands for the script that the World Editor saves. The build puts the compiled bundle after it.

function main()
  InitBlizzard()
end

function config()
  SetPlayers(3)
  for slot = 0, 2 do
    SetPlayerController(Player(slot), MAP_CONTROL_USER)
  end
end
