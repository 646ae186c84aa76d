-- expect: output
function main()
  local spy = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local guard = CreateUnit(Player(1), FourCC("hfoo"), 100, 0, 0)
  local function show(player) print(IsUnitInvisible(spy, player), IsUnitVisible(spy, player), IsUnitDetected(spy, player)) end
  UnitAddAbility(spy, FourCC("Apiv"))
  show(Player(0)) --> false    true    false
  show(Player(1)) --> true    false    false
  UnitAddAbility(guard, FourCC("Atru"))
  show(Player(1)) --> false    true    true
  SetUnitX(guard, 1500)
  show(Player(1)) --> true    false    false
  UnitShareVision(spy, Player(1), true)
  show(Player(1)) --> false    true    false
end
