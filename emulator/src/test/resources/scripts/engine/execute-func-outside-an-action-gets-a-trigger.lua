-- expect: output
local trigger
function Tell() print(GetTriggeringTrigger() ~= nil, GetTriggeringTrigger() == trigger) end

function main()
  trigger = CreateTrigger()
  ExecuteFunc("Tell") --> true    false
  TriggerAddCondition(trigger, Condition(function() ExecuteFunc("Tell") end))
  TriggerEvaluate(trigger) --> true    false
  TriggerAddAction(trigger, function() ExecuteFunc("Tell") end)
  TriggerExecute(trigger) --> true    true
end
