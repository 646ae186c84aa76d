-- expect: output
function main()
  TimerStart(CreateTimer(), 1, false, function()
    TriggerSleepAction(0)
    print("never, in a timer")
  end)
  local trigger = CreateTrigger()
  TriggerAddAction(trigger, function()
    print(coroutine.isyieldable()) --> false
    print(pcall(TriggerSleepAction, 1))
    error("after a wait") -- error
  end)
  TriggerAddAction(trigger, function() print("dropped") end)
  TriggerExecute(trigger)
  print("the caller goes on") --> the caller goes on
end
--> true
