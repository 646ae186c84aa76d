function main()
  local guards = {}
  for i = 1, 6 do guards[CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)] = true end
  local chat = CreateTrigger()
  TriggerRegisterPlayerChatEvent(chat, Player(0), "-line up", true)
  TriggerAddAction(chat, function()
    local x = 0
    for guard in pairs(guards) do
      x = x + 64
      SetUnitX(guard, x)
    end
  end)
end
