-- expect: desync local-player
local me

local function old()
  if me == Player(0) then
    CreateTimer() -- lockstep-ignore local-player: known
  end
end

local function new()
  if me == Player(1) then
    CreateGroup() -- effect
  end
end

function main()
  -- lockstep-ignore local-player: covers nothing but this function
  me = GetLocalPlayer() -- cause
  TimerStart(CreateTimer(), 1, false, old)
  TimerStart(CreateTimer(), 2, false, new)
end
