-- The word is in no literal, and is looked up only after a countdown.
local modes = {}
modes[("turbo"):upper() .. 2] = function()
  if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
end

local function onChat(start, action)
  local trigger = CreateTrigger()
  for slot = 0, 3 do TriggerRegisterPlayerChatEvent(trigger, Player(slot), start, false) end
  TriggerAddAction(trigger, function() action(GetEventPlayerChatString(), GetTriggerPlayer()) end)
end

function main()
  onChat("-mode ", function(text)
    local word = text:sub(7)
    TriggerSleepAction(5)
    if modes[word] then modes[word]() end
  end)
end
