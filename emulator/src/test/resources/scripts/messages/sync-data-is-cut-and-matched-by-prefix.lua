-- expect: output
function main()
  local received = CreateTrigger()
  BlzTriggerRegisterPlayerSyncEvent(received, Player(1), "save", false)
  TriggerAddAction(received, function()
    print(GetPlayerId(GetTriggerPlayer()) .. BlzGetTriggerSyncPrefix() .. #BlzGetTriggerSyncData())
  end)
  BlzSendSyncData("load", "x")
  BlzSendSyncData("save", ("x"):rep(300))
  BlzSendSyncData("save", "xy")
  print("sent") --> sent
  --> 1save255
  --> 1save2
end
