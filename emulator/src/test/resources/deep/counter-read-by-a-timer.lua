-- Only a timer looks at the count, and another command takes much of it away.
local stones = 0

local function onChat(start, action)
  local trigger = CreateTrigger()
  for slot = 0, 3 do TriggerRegisterPlayerChatEvent(trigger, Player(slot), start, false) end
  TriggerAddAction(trigger, function() action(GetEventPlayerChatString(), GetTriggerPlayer()) end)
end

function main()
  onChat("-mine", function() stones = stones + 1 end)
  onChat("-sell", function() stones = math.max(0, stones - 10) end)
  TimerStart(CreateTimer(), 5, true, function()
    if stones >= 120 then
      if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
    end
  end)
end
