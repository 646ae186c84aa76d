-- expect: desync local-player
function main()
  local markers = {}
  if GetLocalPlayer() == Player(1) then -- cause
    markers[GetUnitTypeId(CreateUnit(Player(1), FourCC("hfoo"), 0, 0, 0))] = { shown = true } -- effect
  end
  TimerStart(CreateTimer(), 1, false, function()
    if GetLocalPlayer() == Player(1) then print(markers[FourCC("hfoo")].shown) end
    CreateGroup()
  end)
end
