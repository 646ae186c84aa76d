-- expect: desync local-value
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local height = BlzGetUnitZ(unit) -- cause
  local spot = Location(0, 0)
  SetUnitFacing(unit, height) -- effect
  TimerStart(CreateTimer(), 1, false, function()
    SetWidgetLife(unit, 50 + height - GetLocationZ(spot))
  end)
end
