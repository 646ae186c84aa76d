-- expect: reached
local function on(register, ...)
  local trigger, arguments = CreateTrigger(), table.pack(...)
  return function(action)
    register(trigger, table.unpack(arguments, 1, arguments.n))
    TriggerAddAction(trigger, action)
  end
end

function main()
  on(TriggerRegisterPlayerEvent, Player(1), EVENT_PLAYER_LEAVE)(function()
    -- reached
  end)
  on(TriggerRegisterPlayerEvent, Player(1), EVENT_PLAYER_END_CINEMATIC)(function()
    -- reached
  end)
  on(TriggerRegisterPlayerEvent, Player(1), EVENT_PLAYER_ARROW_LEFT_DOWN)(function()
    -- reached
  end)
  on(TriggerRegisterPlayerEvent, Player(1), EVENT_PLAYER_ARROW_UP_UP)(function()
    -- reached
  end)
  on(TriggerRegisterPlayerEvent, Player(1), EVENT_PLAYER_MOUSE_DOWN)(function()
    -- reached
  end)
  on(TriggerRegisterPlayerEvent, Player(1), EVENT_PLAYER_MOUSE_UP)(function()
    -- reached
  end)
  on(TriggerRegisterPlayerEvent, Player(1), EVENT_PLAYER_MOUSE_MOVE)(function()
    -- reached
  end)
  on(BlzTriggerRegisterPlayerKeyEvent, Player(0), OSKEY_F5, 3, false)(function()
    -- reached
  end)
  on(TriggerRegisterTrackableHitEvent, CreateTrackable("", 0, 0, 0))(function()
    -- reached
  end)
  on(TriggerRegisterCommandEvent, FourCC("AHbz"), "blizzard")(function()
    -- reached
  end)
  on(TriggerRegisterPlayerStateEvent, Player(0), PLAYER_STATE_RESOURCE_GOLD, GREATER_THAN, 500)(function()
    -- reached
  end)
end
