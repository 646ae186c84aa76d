-- expect: desync local-value
function main()
  local unit, round = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), 0
  TimerStart(CreateTimer(), 1, true, function()
    local x = 0
    round = round + 1
    if round == 2 then x = GetCameraTargetPositionX() end -- cause
    if round == 9 then x = GetCameraTargetPositionY() end -- cause
    SetUnitX(unit, x) -- effect
  end)
end
