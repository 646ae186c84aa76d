-- expect: desync local-player
function main()
  if GetLocalPlayer() == Player(1) then -- cause
    local unit = CreateUnit(Player(1), FourCC("hfoo"), 0, 0, 0) -- effect
    SetUnitX(unit, 50) -- effect
    Location(0, 0) -- effect
  end
end
