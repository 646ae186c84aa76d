-- expect: reached
function main()
  CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local box = Rect(5000, 5000, 5050, 5050)
  local trigger = CreateTrigger()
  TriggerRegisterPlayerEvent(trigger, Player(0), EVENT_PLAYER_MOUSE_DOWN)
  TriggerAddAction(trigger, function()
    if RectContainsCoords(box, BlzGetTriggerPlayerMouseX(), BlzGetTriggerPlayerMouseY()) then
      print("found") -- reached
    end
  end)
end
