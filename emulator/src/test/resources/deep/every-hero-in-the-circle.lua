-- Each of three heroes must stand in the same one of eight small circles.
local heroes = {}

function main()
  for slot = 0, 2 do heroes[slot] = CreateUnit(Player(slot), FourCC("Hpal"), 0, -900, 0) end
  for circle = 1, 8 do
    local rect = Rect(300 * circle - 1300, 500, 300 * circle - 1200, 600)
    local trigger = CreateTrigger()
    TriggerRegisterEnterRectSimple(trigger, rect)
    TriggerAddAction(trigger, function()
      local inside = 0
      for slot = 0, 2 do
        if RectContainsUnit(rect, heroes[slot]) then inside = inside + 1 end
      end
      if inside == 3 and circle == 6 then
        if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
      end
    end)
  end
end
