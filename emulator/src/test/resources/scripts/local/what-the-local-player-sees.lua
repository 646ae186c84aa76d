-- expect: desync local-player
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  TimerStart(CreateTimer(), 1, false, function()
    if IsUnitVisible(hero, GetLocalPlayer()) then -- cause
      AddSpecialEffect("Flash.mdl", 0, 0) -- effect
    end
  end)
end
