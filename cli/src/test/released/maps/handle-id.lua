function main()
  TimerStart(CreateTimer(), 2, false, function()
    local wolf = CreateUnit(Player(0), FourCC("nwlf"), 0, 0, 0)
    SetUnitUserData(wolf, 1)
    SetUnitX(wolf, GetHandleId(wolf) % 97)
  end)
end
