-- expect: desync local-player
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  TimerStart(CreateTimer(), 1, true, function()
    if GetLocalPlayer() == Player(0) then -- cause
      UnitResetCooldown(hero) -- effect
    end
  end)
end
