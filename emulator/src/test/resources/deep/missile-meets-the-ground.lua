-- A missile flies level, well above flat ground, and bursts on a hill.
function main()
  local spot = Location(0, 0)
  TimerStart(CreateTimer(), 4, true, function()
    local x, y, angle = 0, 0, GetRandomReal(0, 6.28)
    TimerStart(CreateTimer(), 0.03, true, function()
      x, y = x + 25 * math.cos(angle), y + 25 * math.sin(angle)
      MoveLocation(spot, x, y)
      if GetLocationZ(spot) >= 80 or x * x + y * y > 1000 * 1000 then -- cause
        DestroyTimer(GetExpiredTimer())
      end
    end)
  end)
end
