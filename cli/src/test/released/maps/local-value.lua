function main()
  local leaving = CreateTrigger()
  TriggerRegisterPlayerEvent(leaving, Player(1), EVENT_PLAYER_LEAVE)
  TriggerAddAction(leaving, function()
    CreateUnit(Player(0), FourCC("hpea"), GetCameraTargetPositionX(), 0, 0)
  end)
end
