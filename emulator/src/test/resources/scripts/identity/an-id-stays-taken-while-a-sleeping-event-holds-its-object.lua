-- expect: in-sync
function main()
  local busy, deaths = {}, CreateTrigger()
  TriggerRegisterPlayerUnitEvent(deaths, Player(PLAYER_NEUTRAL_PASSIVE), EVENT_PLAYER_UNIT_DEATH, nil)
  TriggerAddAction(deaths, function()
    if busy[GetHandleId(GetTriggerUnit())] then CreateTimer() end
    busy[GetHandleId(GetTriggerUnit())] = true
    RemoveUnit(GetTriggerUnit())
    TriggerSleepAction(9)
    busy[GetHandleId(GetTriggerUnit())] = nil
  end)
  TimerStart(CreateTimer(), 0.5, true, function()
    KillUnit(CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), FourCC("hfoo"), 0, 0, 0))
  end)
end
