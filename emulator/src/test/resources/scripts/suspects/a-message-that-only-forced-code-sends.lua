-- expect: suspect local-player
local function onUse()
  if StringHash(GetEventPlayerChatString()) == 1234567 then -- assumed
    if GetLocalPlayer() == GetTriggerPlayer() then BlzSendSyncData("load", "x") end
  end
end

function main()
  local loaded = CreateTrigger()
  for slot = 0, 2 do BlzTriggerRegisterPlayerSyncEvent(loaded, Player(slot), "load", false) end
  TriggerAddAction(loaded, function() CreateUnit(GetLocalPlayer(), FourCC("Hpal"), 0, 0, 0) end) -- cause -- effect
  local typed = CreateTrigger()
  for slot = 0, 2 do TriggerRegisterPlayerChatEvent(typed, Player(slot), "-use ", false) end
  TriggerAddAction(typed, onUse)
end
