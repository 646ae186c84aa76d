-- expect: output
function main()
  SetGameSpeed(MAP_SPEED_FASTEST)
  print(GetGameSpeed() == MAP_SPEED_NORMAL) --> true
  SetGameSpeed(MAP_SPEED_SLOW)
  print(GetGameSpeed() == MAP_SPEED_SLOW) --> true
  SetStartLocPrio(1, 0, 3, MAP_LOC_PRIO_HIGH)
  print(GetStartLocPrioSlot(1, 0), GetStartLocPrio(1, 0) == MAP_LOC_PRIO_HIGH) --> 3    true
  EnableSelect(false, true)
  print(BlzIsSelectionEnabled(), BlzIsSelectionCircleEnabled()) --> false    true
  local shown = CreateMultiboard()
  MultiboardDisplay(shown, true)
  MultiboardDisplay(CreateMultiboard(), false)
  print(IsMultiboardDisplayed(shown)) --> false
  SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0.5)
  SetTimeOfDayScale(-1)
  TimerStart(CreateTimer(), 5, false, function() print(GetTimeOfDay()) end) --> 0.25
  TimerStart(CreateTimer(), 20, false, function() print(GetTimeOfDay()) end) --> 0.0
end
