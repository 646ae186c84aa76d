-- expect: in-sync
function config()
  SetPlayers(4)
  local races = { [0] = RACE_PREF_HUMAN, RACE_PREF_ORC, RACE_PREF_UNDEAD, RACE_PREF_NIGHTELF }
  for slot = 0, 3 do
    DefineStartLocation(slot, slot * 1500 - 2000, 0)
    SetPlayerStartLocation(Player(slot), slot)
    SetPlayerRacePreference(Player(slot), races[slot])
    SetPlayerController(Player(slot), MAP_CONTROL_USER)
    SetPlayerSlotAvailable(Player(slot), MAP_CONTROL_USER)
  end
  InitGenericPlayerSlots()
end

function main()
  for slot = 0, 3 do
    CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), FourCC("ngol"), slot * 1500 - 2000, 700, 270)
  end
  InitBlizzard()
  MeleeStartingVisibility()
  MeleeStartingHeroLimit()
  MeleeGrantHeroItems()
  MeleeStartingResources()
  MeleeClearExcessUnits()
  MeleeStartingUnits()
  MeleeStartingAI()
  MeleeInitVictoryDefeat()
end
