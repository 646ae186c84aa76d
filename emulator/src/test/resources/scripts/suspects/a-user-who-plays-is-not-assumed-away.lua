-- expect: in-sync
function main()
  local chat = CreateTrigger()
  TriggerRegisterPlayerChatEvent(chat, Player(0), "-join", true)
  TriggerAddAction(chat, function()
    if GetPlayerSlotState(GetTriggerPlayer()) ~= PLAYER_SLOT_STATE_PLAYING then
      if GetLocalPlayer() == GetTriggerPlayer() then CreateTimer() end
    end
  end)
end
