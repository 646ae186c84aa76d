-- expect: output
function main()
  local slow = CreateTrigger()
  TriggerAddAction(slow, function() TriggerSleepAction(1) end)
  TriggerAddAction(slow, function() print("slow ends") end)
  local function caller(name, waits)
    local trigger = CreateTrigger()
    TriggerWaitOnSleeps(trigger, waits)
    TriggerAddAction(trigger, function()
      TriggerWaitOnSleeps(trigger, not waits) -- too late for this run
      TriggerExecuteWait(slow)
      print(name, BlzTriggerIsRunning(slow))
    end)
    TriggerExecute(trigger)
  end
  caller("patient", true)
  caller("hasty", false)
end
--> hasty    true
--> slow ends
--> slow ends
--> patient    false
