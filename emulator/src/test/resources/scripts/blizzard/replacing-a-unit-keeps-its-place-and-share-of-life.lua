-- expect: output
function main()
  local old = CreateUnit(Player(1), FourCC("hfoo"), 64, 32, 0)
  SetUnitLifePercentBJ(old, 50)
  local new = ReplaceUnitBJ(old, FourCC("hkni"), bj_UNIT_STATE_METHOD_RELATIVE)
  print(new == GetLastReplacedUnitBJ(), GetUnitTypeId(new) == FourCC("hkni")) --> true    true
  print(GetUnitX(new), GetConvertedPlayerId(GetOwningPlayer(new))) --> 64.0    2
  print(GetUnitLifePercent(new)) --> 50.0
end
