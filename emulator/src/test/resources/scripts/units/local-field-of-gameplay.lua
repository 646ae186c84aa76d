-- expect: desync local-player
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  if GetLocalPlayer() == Player(0) then -- cause
    BlzSetUnitRealField(unit, UNIT_RF_SCALING_VALUE, 2)
    BlzSetUnitIntegerField(unit, UNIT_IF_TINTING_COLOR_RED, 0)
    SetUnitFlyHeight(unit, 100, 0)
    SetUnitUserData(unit, 7)
    BlzSetUnitRealField(unit, UNIT_RF_SIGHT_RADIUS, 50) -- effect
  end
end
