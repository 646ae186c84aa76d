-- expect: desync local-player
function main()
  local watched, unwatched = CreateRegion(), CreateRegion()
  TriggerRegisterEnterRegion(CreateTrigger(), watched, nil)
  if GetLocalPlayer() == Player(0) then -- cause
    RegionAddCell(unwatched, 0, 0)
    RegionAddCell(watched, 0, 0) -- effect
  end
end
