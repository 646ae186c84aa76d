-- expect: desync local-value
-- doubt
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local z = GetLocationZ(Location(100, 100)) -- cause
  SetUnitX(unit, z) -- effect
end
