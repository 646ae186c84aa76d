-- expect: output
function main()
  local dusk, night = CreateTrigger(), CreateTrigger()
  TriggerRegisterGameStateEvent(dusk, GAME_STATE_TIME_OF_DAY, EQUAL, 18)
  TriggerAddAction(dusk, function() print("dusk", GetFloatGameState(GAME_STATE_TIME_OF_DAY)) end)
  TriggerRegisterGameStateEvent(night, GAME_STATE_TIME_OF_DAY, LESS_THAN, 6)
  TriggerAddAction(night, function()
    print("night", GetFloatGameState(GAME_STATE_TIME_OF_DAY))
    SuspendTimeOfDay(true)
  end)
  SetFloatGameState(GAME_STATE_TIME_OF_DAY, 17)
  SetTimeOfDayScale(100)
  --> dusk    18.0
  --> night    0.0
  TimerStart(CreateTimer(), 3, false, function()
    print(GetFloatGameState(GAME_STATE_TIME_OF_DAY)) --> 0.0
    SetFloatGameState(GAME_STATE_TIME_OF_DAY, 18) --> dusk    18.0
  end)
end
