-- expect: output
function main()
  local unit, halve = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateTrigger()
  SetWidgetLife(unit, 400)
  TriggerRegisterPlayerUnitEvent(halve, Player(0), EVENT_PLAYER_UNIT_DAMAGING, nil)
  TriggerRegisterUnitEvent(halve, unit, EVENT_UNIT_DAMAGED)
  TriggerAddAction(halve, function()
    print(GetEventDamage(), BlzGetEventDamageType() == DAMAGE_TYPE_FIRE)
    BlzSetEventDamage(GetEventDamage() / 2)
    BlzSetEventDamageType(DAMAGE_TYPE_FIRE)
  end)
  UnitDamageTarget(unit, unit, 100, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_COLD, nil)
  --> 100.0    false
  --> 50.0    true
  print(GetWidgetLife(unit)) --> 375.0
  SetUnitInvulnerable(unit, true)
  print(UnitDamageTarget(unit, unit, 100, false, false, nil, nil, nil)) --> false
end
