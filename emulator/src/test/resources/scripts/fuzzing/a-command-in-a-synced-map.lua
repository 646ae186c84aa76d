-- expect: reached
function main()
  CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local commands = SyncedSet.new({ ("nommus"):reverse() })
  local trigger = CreateTrigger()
  TriggerRegisterPlayerChatEvent(trigger, Player(0), "-", false)
  TriggerAddAction(trigger, function()
    if commands:has(GetEventPlayerChatString():sub(2)) then
      print("found") -- reached
    end
  end)
end
