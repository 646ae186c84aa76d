-- expect: desync handle-id
local units = {}
function main()
  for index = 1, 8 do
    units[index] = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  end
  KillUnit(units[GetHandleId(units[1]) % 4 + 1]) -- cause -- effect
  TimerStart(CreateTimer(), 1, false, function()
    KillUnit(units[GetHandleId(units[2]) % 4 + 5]) -- cause -- effect
  end)
end
