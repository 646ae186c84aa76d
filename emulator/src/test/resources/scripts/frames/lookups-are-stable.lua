-- expect: output
function main()
  local ui = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
  local made = BlzCreateFrameByType("TEXT", "Hint", ui, "", 3)
  print(BlzGetFrameByName("Hint", 3) == made) --> true
  print(BlzGetFrameByName("Hint", 0) == made) --> false
  print(BlzGetFrameByName("ConsoleUI", 0) == BlzGetFrameByName("ConsoleUI", 0)) --> true
  print(BlzGetFrameByName("CommandButton_2", 0) == BlzGetOriginFrame(ORIGIN_FRAME_COMMAND_BUTTON, 2)) --> true
  print(BlzFrameGetChild(ui, BlzFrameGetChildrenCount(ui) - 1) == made) --> true
  print(BlzFrameGetChild(ui, 0) == made) --> false
  print(BlzFrameGetParent(BlzFrameGetChild(made, 4)) == made) --> true
  print(GetHandleId(BlzFrameGetParent(ui))) --> 0
  BlzDestroyFrame(made)
  print(GetHandleId(BlzGetFrameByName("Hint", 3))) --> 0
end
