-- expect: in-sync
function InitTrig_Old()
  gg_trg_Old = CreateTrigger()
  DisableTrigger(gg_trg_Old)
  TriggerRegisterTimerEventPeriodic(gg_trg_Old, 1)
  TriggerAddAction(gg_trg_Old, function()
    if GetLocalPlayer() == Player(0) then CreateTimer() end
  end)
end

function main()
  InitTrig_Old()
end
