-- expect: output
local function try(name, remove, waits)
  local trigger, later = CreateTrigger(), nil
  TriggerAddAction(trigger, function()
    remove(trigger, later)
    if waits then TriggerSleepAction(0) end
  end)
  later = TriggerAddAction(trigger, function() print(name) end)
  TriggerExecute(trigger)
end

function main()
  try("removed", TriggerRemoveAction, false) --> removed
  try("removed before a wait", TriggerRemoveAction, true)
  try("cleared before a wait", TriggerClearActions, true) --> cleared before a wait
  try("destroyed before a wait", DestroyTrigger, true) --> destroyed before a wait
end
