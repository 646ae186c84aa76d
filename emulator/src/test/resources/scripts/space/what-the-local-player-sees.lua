-- expect: desync local-player
function main()
  local scout = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  FogModifierStart(CreateFogModifierRadius(Player(1), FOG_OF_WAR_VISIBLE, 5000, 0, 500, true, false))
  TimerStart(CreateTimer(), 1, false, function()
    if IsUnitVisible(scout, GetLocalPlayer()) then -- cause
      CreateTimer() -- effect
    end
  end)
end
