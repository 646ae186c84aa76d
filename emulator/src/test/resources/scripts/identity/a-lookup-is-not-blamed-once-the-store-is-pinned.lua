-- expect: desync handle-id
local lives = {}
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local id = GetHandleId(unit) -- cause
  lives[id] = 50
  SetUnitX(unit, id % 1000) -- effect
  TimerStart(CreateTimer(), 1, false, function()
    SetWidgetLife(unit, lives[GetHandleId(unit)] or 10)
  end)
end
