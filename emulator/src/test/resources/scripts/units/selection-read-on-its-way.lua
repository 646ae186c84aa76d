-- expect: desync local-value
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  SelectUnit(unit, true)
  if IsUnitSelected(unit, Player(0)) then -- cause
    KillUnit(unit) -- effect
  end
end
