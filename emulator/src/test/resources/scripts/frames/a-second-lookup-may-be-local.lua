-- expect: in-sync
function main()
  BlzGetOriginFrame(ORIGIN_FRAME_MINIMAP, 0)
  if GetLocalPlayer() == Player(0) then
    BlzFrameSetVisible(BlzGetFrameByName("MiniMapFrame", 0), false)
  end
end
