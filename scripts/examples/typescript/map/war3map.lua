-- The kind of script that the World Editor writes. The build puts the compiled bundle after it.

function InitGlobals()
end

function InitCustomPlayerSlots()
  for i = 0, 2 do
    SetPlayerStartLocation(Player(i), i)
    SetPlayerColor(Player(i), ConvertPlayerColor(i))
    SetPlayerRacePreference(Player(i), RACE_PREF_HUMAN)
    SetPlayerRaceSelectable(Player(i), false)
    SetPlayerController(Player(i), MAP_CONTROL_USER)
  end
end

function InitCustomTeams()
  for i = 0, 2 do
    SetPlayerTeam(Player(i), 0)
  end
end

function main()
  SetCameraBounds(-2816.0, -3328.0, 2816.0, 2816.0, -2816.0, 2816.0, 2816.0, -3328.0)
  NewSoundEnvironment("Default")
  SetMapMusic("Music", true, 0)
  InitBlizzard()
  InitGlobals()
end

function config()
  SetMapName("Plague Marsh")
  SetMapDescription("Keep your squad alive. Type -cure to buy a remedy.")
  SetPlayers(3)
  SetTeams(1)
  SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)
  DefineStartLocation(0, -1024.0, 0.0)
  DefineStartLocation(1, 0.0, 0.0)
  DefineStartLocation(2, 1024.0, 0.0)
  InitCustomPlayerSlots()
  InitCustomTeams()
end
