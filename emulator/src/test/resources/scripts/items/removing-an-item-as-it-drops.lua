-- expect: output
function main()
  local hero, dropped = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0), CreateTrigger()
  TriggerRegisterUnitEvent(dropped, hero, EVENT_UNIT_DROP_ITEM)
  TriggerAddAction(dropped, function()
    print("drop")
    RemoveItem(GetManipulatedItem())
  end)
  local item = UnitAddItemById(hero, FourCC("ratc"))
  UnitRemoveItem(hero, item) --> drop
  print(GetItemTypeId(item), UnitItemInSlot(hero, 0)) --> 0    nil
end
