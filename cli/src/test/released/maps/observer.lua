function config()
  SetPlayers(2)
  for slot = 0, 1 do SetPlayerController(Player(slot), MAP_CONTROL_USER) end
end

function main()
  TimerStart(CreateTimer(), 1, false, function()
    if IsPlayerObserver(GetLocalPlayer()) then
      CreateTimer()
    end
  end)
end
