function main()
  local chat, sum = CreateTrigger(), 0
  TriggerRegisterPlayerChatEvent(chat, Player(0), "", false)
  TriggerAddAction(chat, function()
    sum = sum + StringHash(GetEventPlayerChatString()) % 1000
    if vaultIsOpen and sum > 0 and GetLocalPlayer() == Player(0) then
      CreateTimer()
    end
  end)
end
