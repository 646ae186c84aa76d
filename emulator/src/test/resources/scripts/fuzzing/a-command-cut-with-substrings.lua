-- expect: reached
function main()
  local typed = CreateTrigger()
  TriggerRegisterPlayerChatEvent(typed, Player(1), "", false)
  TriggerAddAction(typed, function()
    local text = StringCase(GetEventPlayerChatString(), false)
    if SubString(text, 0, 6) == "-mode " then
      if SubString(text, 6, 30) == "Sudden Death" or SubString(text, 6, 30) == "sudden death" then
        -- reached
      end
    end
  end)
end
