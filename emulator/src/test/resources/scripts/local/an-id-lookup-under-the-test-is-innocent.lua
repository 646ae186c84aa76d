-- expect: desync local-player
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local doomed = { [GetHandleId(unit)] = true }
  TimerStart(CreateTimer(), 1, false, function()
    if GetLocalPlayer() == Player(1) then -- cause
      if doomed[GetHandleId(unit)] then
        KillUnit(unit) -- effect
      end
    end
  end)
end
