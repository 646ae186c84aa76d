-- expect: desync local-player
function main()
  local unit, place = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), Location(0, 0)
  if GetLocalPlayer() == Player(0) then -- cause
    MoveLocation(place, 64, 0)
  end
  TimerStart(CreateTimer(), 1, false, function()
    SetUnitPositionLoc(unit, place) -- effect
  end)
end
