-- expect: reached
function config()
  for slot = 0, 2 do
    SetPlayerController(Player(slot), MAP_CONTROL_USER)
    SetPlayerRacePreference(Player(slot), RACE_PREF_HUMAN)
    SetPlayerRaceSelectable(Player(slot), slot == 0)
  end
end

function main()
  TimerStart(CreateTimer(), 1, false, function()
    assert(GetPlayerRace(Player(1)) == RACE_HUMAN)
    if GetPlayerRace(Player(0)) ~= RACE_HUMAN then
      -- reached
    end
  end)
end
