-- expect: desync pairs-order
function main()
  local squad, list = {}, {}
  for i = 1, 6 do squad[CreateUnit(Player(0), FourCC("hfoo"), i, 0, 0)] = true end
  for unit in pairs(squad) do table.insert(list, unit) end -- cause
  TimerStart(CreateTimer(), 1, false, function() SetUnitX(list[1], 500) end) -- effect
  TimerStart(CreateTimer(), 9, false, function() KillUnit(list[2]) end) -- effect
end
