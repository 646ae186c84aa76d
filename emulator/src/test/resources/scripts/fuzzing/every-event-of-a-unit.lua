-- expect: reached
local function on(register, ...)
  local trigger, arguments = CreateTrigger(), table.pack(...)
  return function(action)
    register(trigger, table.unpack(arguments, 1, arguments.n))
    TriggerAddAction(trigger, action)
  end
end

function main()
  for slot = 0, 2 do
    for _, kind in ipairs({ "Hpal", "Hamg", "hfoo", "hbar" }) do CreateUnit(Player(slot), FourCC(kind), 0, 0, 0) end
  end
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_ATTACKED)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_DAMAGED)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_DEATH)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_SELECTED)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_DESELECTED)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_CONSTRUCT_FINISH)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_UPGRADE_FINISH)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_TRAIN_CANCEL)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_RESEARCH_FINISH)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_ISSUED_ORDER)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_HERO_LEVEL)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_HERO_SKILL)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_HERO_REVIVE_FINISH)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_SUMMON)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_DROP_ITEM)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_PICKUP_ITEM)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_USE_ITEM)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_SELL)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_SELL_ITEM)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_PAWN_ITEM)(function()
    -- reached
  end)
  on(TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_SPELL_ENDCAST)(function()
    -- reached
  end)
  on(TriggerRegisterEnterRectSimple, Rect(1000, 1000, 1100, 1100))(function()
    -- reached
  end)
  on(TriggerRegisterLeaveRectSimple, Rect(2000, 1000, 2100, 1100))(function()
    -- reached
  end)
  on(TriggerRegisterUnitInRangeSimple, 100, CreateUnit(Player(3), FourCC("hgtw"), -3000, -3000, 0))(function()
    -- reached
  end)
end
