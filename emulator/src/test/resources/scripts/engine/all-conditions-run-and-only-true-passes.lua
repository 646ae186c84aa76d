-- expect: output
local function answer(value)
  return Condition(function()
    print(value)
    return value
  end)
end

function main()
  local trigger = CreateTrigger()
  TriggerAddCondition(trigger, And(answer("text"), answer("skipped"))) --> text
  TriggerAddCondition(trigger, Or(answer(0), Not(answer(false))))
  --> 0
  --> false
  print(TriggerEvaluate(trigger)) --> false
  TriggerClearConditions(trigger)
  TriggerAddCondition(trigger, answer(2)) --> 2
  print(TriggerEvaluate(trigger)) --> true
end
