-- expect: in-sync
function main()
  TimerStart(CreateTimer(), 1, false, function()
    CinematicModeBJ(true, GetForceOfPlayer(Player(0)))
  end)
end
