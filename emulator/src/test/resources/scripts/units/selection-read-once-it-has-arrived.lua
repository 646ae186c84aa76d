-- expect: in-sync
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  if GetLocalPlayer() == Player(0) then
    ClearSelection()
    SelectUnit(unit, true)
  end
  TimerStart(CreateTimer(), 5, false, function()
    if IsUnitSelected(unit, Player(0)) then KillUnit(unit) end
  end)
end
