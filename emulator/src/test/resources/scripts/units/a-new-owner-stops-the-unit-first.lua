-- expect: output
function main()
  local unit, ordered, given = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateTrigger(), CreateTrigger()
  TriggerRegisterUnitEvent(ordered, unit, EVENT_UNIT_ISSUED_ORDER)
  TriggerAddAction(ordered, function() print(OrderId2String(GetIssuedOrderId()), GetPlayerId(GetOwningPlayer(unit))) end)
  TriggerRegisterPlayerUnitEvent(given, Player(1), EVENT_PLAYER_UNIT_CHANGE_OWNER, nil)
  TriggerAddAction(given, function() print("from", GetPlayerId(GetChangingUnitPrevOwner())) end)
  SetUnitOwner(unit, Player(1), true)
  --> stop    0
  --> from    0
  SetUnitOwner(unit, Player(1), true)
end
