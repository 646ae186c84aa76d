-- expect: in-sync
local function pick(who)
  if type(who) == "number" then
    if GetLocalPlayer() == Player(1) then CreateTimer() end
  end
end

function main()
  TimerStart(CreateTimer(), 1, false, function() pick(Player(0)) end)
end
