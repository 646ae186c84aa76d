-- expect: reached
function main()
  local typed = CreateTrigger()
  TriggerRegisterPlayerChatEvent(typed, Player(0), "-", false)
  TriggerAddAction(typed, function()
    local level = GetEventPlayerChatString():match("^%-goto%s+(%d+)$")
    if level and tonumber(level) == 4711 then
      -- reached
    end
  end)
end
