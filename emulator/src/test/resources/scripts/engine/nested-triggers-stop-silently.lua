-- expect: output
function main()
  local trigger, depth = CreateTrigger(), 0
  TriggerAddAction(trigger, function()
    depth = depth + 1
    TriggerExecute(trigger)
  end)
  TriggerExecute(trigger)
  print(depth) --> 97
end
