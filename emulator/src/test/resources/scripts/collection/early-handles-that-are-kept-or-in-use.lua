-- expect: in-sync
kept = Location(0, 0)
RemoveLocation(Location(1, 1))
TimerStart(CreateTimer(), 1, false, function() end)
TriggerRegisterTimerEvent(CreateTrigger(), 1, true)
store = InitHashtable()
SaveGroupHandle(store, 0, 0, CreateGroup())
