-- expect: output
local function saying(text, allowed)
  local trigger = CreateTrigger()
  TriggerAddCondition(trigger, Condition(function() return allowed end))
  TriggerAddAction(trigger, function() print(text) end)
  return trigger
end

function main()
  InitBlizzard()
  local first = saying("first", true)
  QueuedTriggerAddBJ(first, true) --> first
  QueuedTriggerAddBJ(saying("refused", false), true)
  QueuedTriggerAddBJ(saying("unchecked", false), false)
  print(QueuedTriggerCountBJ()) --> 3
  QueuedTriggerRemoveBJ(first) --> unchecked
  print(QueuedTriggerCountBJ(), IsTriggerQueuedBJ(first)) --> 1    false
end
