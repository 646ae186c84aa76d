-- expect: output
function main()
  local ui = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
  local box = BlzCreateFrameByType("FRAME", "", ui, "", 0)
  local label = BlzCreateFrameByType("TEXT", "", box, "", 0)
  BlzFrameSetText(label, "hello")
  BlzFrameSetParent(box, label)
  BlzFrameSetVisible(BlzFrameGetParent(BlzGetFrameByName("ResourceBarFrame", 0)), false)
  print(BlzFrameIsVisible(label)) --> true
  BlzFrameSetVisible(box, false)
  print(BlzFrameIsVisible(label)) --> false
  print(BlzFrameGetText(label)) --> hello
  BlzDestroyFrame(box)
  print(BlzFrameGetText(label) == "") --> true
end
