-- expect: in-sync
local saves = {}

local function onUse()
  local save = saves[GetEventPlayerChatString()]
  if save then
    if GetLocalPlayer() == GetTriggerPlayer() then print(save.hero) end
    CreateGroup()
  end
  if StringHash(GetEventPlayerChatString()) == 1234567 then
    while not save do end
  end
end

function main()
  local typed = CreateTrigger()
  for slot = 0, 2 do TriggerRegisterPlayerChatEvent(typed, Player(slot), "-use ", false) end
  TriggerAddAction(typed, onUse)
end
