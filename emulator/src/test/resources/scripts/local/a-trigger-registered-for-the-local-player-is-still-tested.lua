-- expect: desync local-player pairs-order
function main()
  local me = GetLocalPlayer() -- cause
  local units = {}
  for _ = 1, 6 do
    units[CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)] = true
  end
  local trigger = CreateTrigger()
  TriggerRegisterPlayerChatEvent(trigger, me, "-cull", true) -- effect
  TriggerAddAction(trigger, function()
    KillUnit((next(units))) -- cause -- effect
  end)
end
