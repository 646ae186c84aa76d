-- expect: desync handle-id
local wounds = {}
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local id = GetHandleId(unit) -- cause
  wounds[id] = 5
  SetWidgetLife(unit, 100 + id % 500) -- effect
  TimerStart(CreateTimer(), 1, false, function()
    SetWidgetLife(unit, GetWidgetLife(unit) - (wounds[GetHandleId(unit)] or 0))
  end)
end
