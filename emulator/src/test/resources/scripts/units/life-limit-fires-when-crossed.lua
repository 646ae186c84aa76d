-- expect: output
function main()
  local unit, hurt = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateTrigger()
  TriggerRegisterUnitStateEvent(hurt, unit, UNIT_STATE_LIFE, LESS_THAN, 200)
  TriggerAddAction(hurt, function() print(GetUnitState(GetTriggerUnit(), GetEventUnitState())) end)
  for _, life in ipairs({ 150, 100, 250, 0.3 }) do SetWidgetLife(unit, life) end
  --> 150.0
  --> 0.0
  SetWidgetLife(unit, 300)
  print(UnitAlive(unit), GetWidgetLife(unit)) --> false    300.0
end
