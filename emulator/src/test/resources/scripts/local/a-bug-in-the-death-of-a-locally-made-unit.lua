-- expect: desync local-player
function main()
  local me = GetLocalPlayer() -- cause
  if me == Player(0) then
    local death = CreateTrigger()
    local boss = CreateUnit(Player(5), FourCC("hfoo"), 0, 0, 0)
    TriggerRegisterUnitEvent(death, boss, EVENT_UNIT_DEATH)
    TriggerAddAction(death, function()
      if GetLocalPlayer() == Player(1) then CreateTimer() end -- cause
    end)
  end
end
