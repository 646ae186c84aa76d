-- expect: desync local-player local-value
function main()
  local start = CreateTrigger()
  TriggerAddAction(start, function()
    TimerStart(CreateTimer(), 5, false, function()
      SetRandomSeed(os.time()) -- cause -- effect
    end)
  end)
  if GetLocalPlayer() == Player(0) then -- cause
    TriggerExecute(start) -- effect
  end
end
