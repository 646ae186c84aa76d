-- A secret of seven arrow keys, where a wrong one starts it again.
local SECRET, progress = { "UP", "UP", "DOWN", "LEFT", "RIGHT", "LEFT", "DOWN" }, 0

function main()
  for _, arrow in ipairs({ "UP", "DOWN", "LEFT", "RIGHT" }) do
    local trigger = CreateTrigger()
    TriggerRegisterPlayerEvent(trigger, Player(0), _G["EVENT_PLAYER_ARROW_" .. arrow .. "_DOWN"])
    TriggerAddAction(trigger, function()
      progress = SECRET[progress + 1] == arrow and progress + 1 or 0
      if progress == #SECRET then
        if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
      end
    end)
  end
end
