-- expect: reached
function main()
  CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  for index = 1, 8 do
    CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), FourCC("n00" .. index), 900 * index, 3000, 0)
  end
  local order = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(order, EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER)
  TriggerAddAction(order, function()
    local hero, door = GetTriggerUnit(), GetOrderTargetUnit()
    if door and GetUnitX(door) == 6300 and IsUnitInRange(hero, door, 100) then
      TriggerSleepAction(1.5)
      if IsUnitInRange(hero, door, 100) then
        -- reached
      end
    end
  end)
end
