-- expect: suspect local-player
local me

local function onUse()
  if StringHash(GetEventPlayerChatString()) == 1234567 then -- assumed
    if me == GetTriggerPlayer() then CreateGroup() end -- effect
  end
end

function main()
  me = GetLocalPlayer() -- cause
  local typed = CreateTrigger()
  for slot = 0, 2 do TriggerRegisterPlayerChatEvent(typed, Player(slot), "-use ", false) end
  TriggerAddAction(typed, onUse)
end
