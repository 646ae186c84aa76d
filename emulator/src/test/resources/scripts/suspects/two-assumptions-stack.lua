-- expect: suspect pairs-order
local squad = {}

local function onUse()
  if StringHash(GetPlayerName(GetTriggerPlayer())) ~= 7654321 then return end -- assumed
  if GetRandomInt(1, 9) < 0 then print("not needed") end
  if StringHash(GetEventPlayerChatString()) == 1234567 then -- assumed
    KillUnit((next(squad))) -- cause -- effect
  end
end

function main()
  for i = 1, 6 do squad[CreateUnit(Player(0), FourCC("hfoo"), i, 0, 0)] = true end
  local typed = CreateTrigger()
  for slot = 0, 2 do TriggerRegisterPlayerChatEvent(typed, Player(slot), "-use ", false) end
  TriggerAddAction(typed, onUse)
end
