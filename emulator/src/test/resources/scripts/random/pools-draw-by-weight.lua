-- expect: output
function main()
  local pool = CreateUnitPool()
  print(PlaceRandomUnit(pool, Player(0), 0, 0, 0)) --> nil
  UnitPoolAddUnitType(pool, FourCC("hfoo"), 1)
  UnitPoolAddUnitType(pool, FourCC("hkni"), 9)
  UnitPoolAddUnitType(pool, FourCC("hpea"), 50)
  UnitPoolRemoveUnitType(pool, FourCC("hpea"))
  for _ = 1, 200 do PlaceRandomUnit(pool, Player(0), 0, 0, 0) end
  local function count(code) return GetPlayerUnitTypeCount(Player(0), FourCC(code)) end
  print(count("hfoo") > 0, count("hkni") > 4 * count("hfoo"), count("hpea")) --> true    true    0
end
