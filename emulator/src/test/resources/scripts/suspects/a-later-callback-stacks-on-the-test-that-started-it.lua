-- expect: suspect local-player
local function later(seconds, action) TimerStart(CreateTimer(), seconds, false, action) end

function main()
  local say = CreateTrigger()
  TriggerRegisterPlayerChatEvent(say, Player(0), "", false)
  TriggerAddAction(say, function()
    local code = StringHash(GetEventPlayerChatString())
    if code == 111 then -- assumed
      later(1, function()
        if code % 1000003 == 7 then -- assumed
          if GetLocalPlayer() == Player(0) then -- cause
            CreateGroup() -- effect
          end
        end
      end)
    end
    if code == 222 then later(0.5, function() print(GetLocalPlayer()) end) end
    if code == 333 then later(0.7, function() print(GetLocalPlayer()) end) end
  end)
end
