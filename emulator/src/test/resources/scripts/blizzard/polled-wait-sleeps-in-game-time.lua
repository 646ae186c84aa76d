-- expect: output
function main()
  local clock = CreateTimerBJ(false, 100)
  local trigger = CreateTrigger()
  TriggerAddAction(trigger, function()
    PolledWait(3)
    local elapsed = TimerGetElapsed(clock)
    print("woke", elapsed >= 3 and elapsed < 3.5)
  end)
  TriggerExecute(trigger)
  print("goes on") --> goes on
end
--> woke    true
