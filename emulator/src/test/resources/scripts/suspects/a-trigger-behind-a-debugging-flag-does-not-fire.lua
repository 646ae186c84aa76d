-- expect: in-sync
DEBUG = false

local function cheat()
  if GetLocalPlayer() == Player(0) then CreateTimer() end
end

local function command()
  local trigger = CreateTrigger()
  TriggerAddAction(trigger, cheat)
  return trigger
end

function main()
  local disabled, unregistered, guarded = command(), command(), command()
  TriggerRegisterPlayerChatEvent(disabled, Player(0), "-a", true)
  if not DEBUG then DisableTrigger(disabled) end
  if DEBUG then TriggerRegisterPlayerChatEvent(unregistered, Player(0), "-b", true) end
  TriggerRegisterPlayerChatEvent(guarded, Player(0), "-c", true)
  TriggerAddCondition(guarded, Condition(function() return DEBUG end))
end
