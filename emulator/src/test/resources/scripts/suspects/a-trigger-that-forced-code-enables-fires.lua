-- expect: suspect local-player
function main()
  local arena, say = CreateTrigger(), CreateTrigger()
  DisableTrigger(arena)
  TriggerRegisterPlayerEvent(arena, Player(0), EVENT_PLAYER_END_CINEMATIC)
  TriggerAddAction(arena, function()
    local player = GetTriggerPlayer() -- assumed
    if player == GetLocalPlayer() then -- cause
      CreateTimer() -- effect
    end
  end)
  TriggerRegisterPlayerChatEvent(say, Player(0), "", false)
  TriggerAddAction(say, function()
    if StringHash(GetEventPlayerChatString()) == 424242 then EnableTrigger(arena) end
  end)
end
