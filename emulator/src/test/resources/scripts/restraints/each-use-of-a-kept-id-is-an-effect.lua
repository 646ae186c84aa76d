-- expect: desync handle-id
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local id = GetHandleId(unit) -- cause
  TimerStart(CreateTimer(), 1, false, function() SetUnitX(unit, id % 1000) end) -- effect
  TimerStart(CreateTimer(), 9, false, function() SetUnitY(unit, id % 1000) end) -- effect
end
