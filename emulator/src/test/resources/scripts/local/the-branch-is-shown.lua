-- expect: desync local-player
function main()
  local me = GetLocalPlayer() -- cause
  TimerStart(CreateTimer(), 1, false, function()
    if me == Player(0) then print("harmless") end
    if me == Player(2) then -- branch
      CreateGroup() -- effect
    end
    CreateGroup()
  end)
end
