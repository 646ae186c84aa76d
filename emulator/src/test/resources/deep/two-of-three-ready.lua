-- The round starts after five minutes, and goes wrong when just one player is not ready.
local ready, count = {}, 0

local function onChat(start, action)
  local trigger = CreateTrigger()
  for slot = 0, 3 do TriggerRegisterPlayerChatEvent(trigger, Player(slot), start, false) end
  TriggerAddAction(trigger, function() action(GetEventPlayerChatString(), GetTriggerPlayer()) end)
end

function main()
  onChat("-ready", function(_, player)
    count = count + (ready[player] and 0 or 1)
    ready[player] = true
  end)
  TimerStart(CreateTimer(), 300, false, function()
    if count == 2 then
      if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
    end
  end)
end
