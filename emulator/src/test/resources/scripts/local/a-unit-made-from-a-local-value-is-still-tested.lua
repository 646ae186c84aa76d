-- expect: desync local-value pairs-order
function main()
  local x = GetCameraTargetPositionX() -- cause
  local units = {}
  for _ = 1, 6 do
    units[CreateUnit(Player(0), FourCC("hfoo"), x, 0, 0)] = true -- effect
  end
  TimerStart(CreateTimer(), 2, false, function()
    KillUnit((next(units))) -- cause -- effect
  end)
end
