-- expect: desync local-player
function main()
  local me = GetLocalPlayer() -- cause
  if me == Player(0) then
    local death = CreateTrigger() -- effect
    local boss = CreateUnit(Player(5), FourCC("hfoo"), 0, 0, 0) -- effect
    TriggerRegisterUnitEvent(death, boss, EVENT_UNIT_DEATH) -- effect
    TriggerAddAction(death, function() -- effect
      if GetLocalPlayer() == Player(1) then CreateTimer() end -- cause -- effect
    end)
  end
end
