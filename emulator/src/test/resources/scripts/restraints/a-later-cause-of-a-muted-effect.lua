-- expect: desync local-player local-value
local unit, offset

function main()
  unit, offset = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), 0
  local slot = GetPlayerId(GetLocalPlayer()) -- cause
  TimerStart(CreateTimer(), 1, false, function() offset = slot end)
  TimerStart(CreateTimer(), 3, false, function() offset = 0 end)
  TimerStart(CreateTimer(), 9, false, function()
    offset = GetCameraTargetPositionX() -- cause
  end)
  TimerStart(CreateTimer(), 2, true, function()
    SetUnitX(unit, offset) -- effect
  end)
end
