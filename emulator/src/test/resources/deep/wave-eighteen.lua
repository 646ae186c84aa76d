-- A wave comes only when the last is dead, and the eighteenth has the bug.
local wave, alive = 0, 0

local function spawn()
  wave, alive = wave + 1, 25
  for i = 1, alive do CreateUnit(Player(11), FourCC("ugho"), 40 * i, 0, 0) end
  if wave == 18 then
    if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
  end
end

function main()
  CreateUnit(Player(0), FourCC("hgtw"), 0, 300, 0)
  local deaths = CreateTrigger()
  TriggerRegisterPlayerUnitEvent(deaths, Player(11), EVENT_PLAYER_UNIT_DEATH, nil)
  TriggerAddAction(deaths, function()
    alive = alive - 1
    if alive == 0 then TimerStart(CreateTimer(), 45, false, spawn) end
  end)
  spawn()
end
