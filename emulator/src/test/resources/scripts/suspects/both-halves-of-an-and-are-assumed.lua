-- expect: suspect local-player
local phase, armed = 1, false

function main()
  local say = CreateTrigger()
  TriggerRegisterPlayerChatEvent(say, Player(0), "", false)
  TriggerAddAction(say, function()
    phase = StringHash(GetEventPlayerChatString())
    armed = StringHash(phase .. "!") == 99991
  end)
  TimerStart(CreateTimer(), 1, true, function()
    if phase == 424242 -- assumed
      and armed then -- assumed
      if GetLocalPlayer() == Player(1) then -- cause
        CreateGroup() -- effect
      end
    end
  end)
end
