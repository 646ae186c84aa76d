-- expect: output
function main()
  local slider = BlzCreateFrameByType("SLIDER", "", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
  BlzFrameSetMinMaxValue(slider, 10, 20)
  print(BlzFrameGetValue(slider)) --> 10.0
  BlzFrameSetValue(slider, 25)
  print(BlzFrameGetValue(slider)) --> 20.0
  BlzFrameSetSize(slider, 0.25, 0.5)
  print(BlzFrameGetWidth(slider) + BlzFrameGetHeight(slider)) --> 0.75
  print(BlzFrameGetEnable(slider)) --> true
  print(BlzFrameGetAlpha(slider)) --> 255
end
