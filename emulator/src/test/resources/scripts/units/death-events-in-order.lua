-- expect: output
function main()
  local victim, killer = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateUnit(Player(1), FourCC("hkni"), 0, 0, 0)
  local function watch(name)
    local trigger = CreateTrigger()
    TriggerAddAction(trigger, function() print(name, UnitAlive(GetTriggerUnit()), GetKillingUnit() == killer) end)
    return trigger
  end
  TriggerRegisterUnitEvent(watch("unit"), victim, EVENT_UNIT_DEATH)
  TriggerRegisterPlayerUnitEvent(watch("player"), Player(0), EVENT_PLAYER_UNIT_DEATH, Filter(function() return false end))
  TriggerRegisterDeathEvent(watch("widget"), victim)
  TriggerRegisterFilterUnitEvent(watch("filtered"), victim, EVENT_UNIT_DEATH, nil)
  TriggerRegisterUnitEvent(watch("damaged"), victim, EVENT_UNIT_DAMAGED)
  TriggerRegisterPlayerUnitEvent(watch("damaging"), Player(0), EVENT_PLAYER_UNIT_DAMAGING, nil)
  UnitDamageTarget(killer, victim, 1e6, true, false, nil, nil, nil)
  --> damaging    true    false
  --> damaged    true    false
  --> widget    false    false
  --> player    false    true
  --> unit    false    true
  KillUnit(victim)
end
