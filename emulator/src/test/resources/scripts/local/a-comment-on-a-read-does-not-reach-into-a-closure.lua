-- expect: desync local-player
function main()
  -- lockstep-ignore local-player: only the camera uses it
  local me = GetLocalPlayer() -- cause
  TimerStart(CreateTimer(), 5, false, function()
    if me == Player(1) then CreateGroup() end -- effect
  end)
end
