-- expect: reached
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  TimerStart(CreateTimer(), 20, false, function()
    if UnitHasItemOfTypeBJ(hero, FourCC("I00C")) then
      print("found") -- reached
    end
  end)
end
