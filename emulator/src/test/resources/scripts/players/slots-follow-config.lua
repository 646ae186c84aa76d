-- expect: output
function config()
  for slot = 0, 5 do SetPlayerController(Player(slot), MAP_CONTROL_USER) end
  SetPlayerController(Player(6), MAP_CONTROL_COMPUTER)
  SetPlayerRacePreference(Player(0), RACE_PREF_NIGHTELF)
end

function main()
  local function playing(slot) return GetPlayerSlotState(Player(slot)) == PLAYER_SLOT_STATE_PLAYING end
  print(playing(0), playing(5), playing(6), playing(7), playing(27)) --> true    false    true    false    true
  print(GetPlayerController(Player(7)) == MAP_CONTROL_NONE, GetPlayerRace(Player(0)) == RACE_NIGHTELF) --> true    true
  print(Player(-1), Player(28), GetPlayerId(Player(27))) --> nil    nil    27
  print(GetPlayerColor(Player(1)) == PLAYER_COLOR_BLUE) --> true
end
