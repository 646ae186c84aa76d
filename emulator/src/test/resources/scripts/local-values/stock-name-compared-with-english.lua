-- expect: desync local-value
function main()
  local footman = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  if GetUnitName(footman) == "Footman" then -- cause
    SetUnitX(footman, 100) -- effect
  end
end
