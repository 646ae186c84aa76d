-- expect: reached
local commands = { ["Re" .. "Pick"] = function()
  -- reached
end }

function main()
  local typed = CreateTrigger()
  TriggerRegisterPlayerChatEvent(typed, Player(0), "!", false)
  TriggerAddAction(typed, function()
    local command = commands[GetEventPlayerChatString():sub(2)]
    if command then command() end
  end)
end
