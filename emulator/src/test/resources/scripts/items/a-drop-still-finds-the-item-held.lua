-- expect: output
function main()
  local hero, moved = CreateUnit(Player(0), FourCC("Hpal"), 5, 0, 0), CreateTrigger()
  TriggerRegisterUnitEvent(moved, hero, EVENT_UNIT_PICKUP_ITEM)
  TriggerRegisterUnitEvent(moved, hero, EVENT_UNIT_DROP_ITEM)
  TriggerAddAction(moved, function() print(GetTriggerEventId() == EVENT_UNIT_DROP_ITEM, UnitHasItem(hero, GetManipulatedItem())) end)
  local item = UnitAddItemById(hero, FourCC("ratc")) --> false    true
  UnitAddItem(hero, item)
  --> true    true
  --> false    true
  UnitRemoveItem(hero, item) --> true    true
  print(IsItemOwned(item), GetItemX(item), UnitAddItem(CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), item)) --> false    5.0    false
end
