-- expect: in-sync
function main()
  TimerStart(CreateTimer(), 1, false, function()
    if GetLocalPlayer() == Player(0) then EndGame(false) end
  end)
  TimerStart(CreateTimer(), 0.5, true, function() CreateGroup() end)
end
