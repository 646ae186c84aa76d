-- expect: desync local-player
function main()
  local me = GetLocalPlayer() -- cause
  if me == Player(1) then CreateTimer() end -- effect
  TimerStart(CreateTimer(), 5, false, function()
    print(scores.red) -- error
  end)
end
