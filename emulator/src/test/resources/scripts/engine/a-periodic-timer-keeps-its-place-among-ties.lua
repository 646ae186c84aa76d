-- expect: output
function main()
  local first, count = CreateTimer(), 0
  TimerStart(first, 1, true, function()
    count = count + 1
    print("periodic")
    if count == 2 then DestroyTimer(first) end
  end)
  TimerStart(CreateTimer(), 2, false, function() print("later") end)
  local watcher = CreateTrigger()
  TriggerRegisterTimerExpireEvent(watcher, first)
  TriggerAddAction(watcher, function() print("trigger") end)
end
--> trigger
--> periodic
--> trigger
--> periodic
--> later
