-- expect: output
function main()
  local unit, ordered = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateTrigger()
  TriggerRegisterUnitEvent(ordered, unit, EVENT_UNIT_ISSUED_POINT_ORDER)
  TriggerRegisterUnitEvent(ordered, unit, EVENT_UNIT_ISSUED_TARGET_ORDER)
  TriggerAddAction(ordered, function() print(GetIssuedOrderId(), GetOrderPointY(), GetOrderTargetItem() ~= nil, GetOrderTargetUnit()) end)
  IssuePointOrderLoc(unit, "move", Location(1, 2)) --> 851986    2.0    false    nil
  IssueTargetOrder(unit, "smart", CreateItem(FourCC("ratc"), 0, 0)) --> 851971    0.0    true    nil
  print(IssueImmediateOrder(unit, "no such order"), GetUnitCurrentOrder(unit)) --> false    851971
  IssueImmediateOrder(unit, "stop")
  print(GetUnitCurrentOrder(unit)) --> 0
end
