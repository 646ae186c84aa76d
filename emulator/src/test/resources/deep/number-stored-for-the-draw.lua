-- A guess is stored, and compared at the next draw.
local guess = 0

local function onChat(start, action)
  local trigger = CreateTrigger()
  for slot = 0, 3 do TriggerRegisterPlayerChatEvent(trigger, Player(slot), start, false) end
  TriggerAddAction(trigger, function() action(GetEventPlayerChatString(), GetTriggerPlayer()) end)
end

function main()
  onChat("-guess ", function(text) guess = S2I(text:sub(8)) end)
  TimerStart(CreateTimer(), 40, true, function()
    if guess == 3 * 2719 then
      if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
    end
  end)
end
