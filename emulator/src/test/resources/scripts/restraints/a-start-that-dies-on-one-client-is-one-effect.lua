-- expect: desync local-player pairs-order
local greetings = { [1] = "Hail", [2] = "Well met" }

local function start()
  local slot = GetPlayerId(GetLocalPlayer()) -- cause
  print(greetings[slot] .. "!")
  local squad = {}
  for i = 1, 6 do
    squad[CreateUnit(Player(0), FourCC("hfoo"), i * 64, 0, 0)] = true -- effect
  end
  CreateGroup()
  TimerStart(CreateTimer(), 5, false, function()
    KillUnit((next(squad))) -- cause -- effect
  end)
end

function main()
  xpcall(start, print)
end
