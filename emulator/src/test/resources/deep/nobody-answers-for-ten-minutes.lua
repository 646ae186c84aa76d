-- Any message at all calls the time-out off.
local answered = false

local function onChat(start, action)
  local trigger = CreateTrigger()
  for slot = 0, 3 do TriggerRegisterPlayerChatEvent(trigger, Player(slot), start, false) end
  TriggerAddAction(trigger, function() action(GetEventPlayerChatString(), GetTriggerPlayer()) end)
end

function main()
  onChat("", function() answered = true end)
  TimerStart(CreateTimer(), 600, false, function()
    if not answered then
      if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
    end
  end)
end
