-- expect: suspect local-player
local function openShop()
  local buy = CreateTrigger()
  TriggerRegisterPlayerEvent(buy, Player(1), EVENT_PLAYER_END_CINEMATIC)
  TriggerAddAction(buy, function()
    local buyer = GetTriggerPlayer() -- assumed
    if buyer == GetLocalPlayer() then -- cause
      CreateGroup() -- effect
    end
  end)
end

function main()
  local say = CreateTrigger()
  TriggerRegisterPlayerChatEvent(say, Player(0), "", false)
  TriggerAddAction(say, function()
    if StringHash(GetEventPlayerChatString()) == 424242 then openShop() end -- assumed
  end)
end
