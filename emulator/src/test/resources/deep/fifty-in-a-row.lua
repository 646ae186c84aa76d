-- One key must be pressed fifty times, and any of nine others starts the count again.
local presses = 0

local function onKey(key, action)
  local trigger = CreateTrigger()
  BlzTriggerRegisterPlayerKeyEvent(trigger, Player(0), key, 0, true)
  TriggerAddAction(trigger, action)
end

function main()
  for digit = 1, 9 do
    onKey(_G["OSKEY_" .. digit], function() presses = 0 end)
  end
  onKey(OSKEY_SPACE, function()
    presses = presses + 1
    if presses >= 50 then
      if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
    end
  end)
end
