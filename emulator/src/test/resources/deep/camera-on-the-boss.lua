-- The boss roars when a camera is right on it, far from the middle of the map.
function main()
  local boss = CreateUnit(Player(11), FourCC("nmam"), 2100, -1900, 0)
  TimerStart(CreateTimer(), 20, true, function()
    local dx, dy = GetCameraTargetPositionX() - GetUnitX(boss), GetCameraTargetPositionY() - GetUnitY(boss) -- cause
    if dx * dx + dy * dy < 10 * 10 then CreateTimer() end
  end)
end
