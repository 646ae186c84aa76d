-- expect: reached
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local camp = Rect(3000, 3000, 3100, 3100)
  TimerStart(CreateTimer(), 0.1, true, function()
    if RectContainsUnit(camp, hero) then
      print("home") -- reached
    elseif GetHeroLevel(hero) > 2 then
      print("veteran") -- reached
    end
  end)
end
