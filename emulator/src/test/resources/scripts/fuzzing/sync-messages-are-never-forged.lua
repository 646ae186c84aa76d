-- expect: in-sync
function main()
  local heard = CreateTrigger()
  BlzTriggerRegisterPlayerSyncEvent(heard, Player(0), "x", false)
  TriggerAddAction(heard, function() error("nobody sent this") end)
end
