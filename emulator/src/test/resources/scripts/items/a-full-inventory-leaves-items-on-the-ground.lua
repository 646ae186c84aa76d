-- expect: output
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  for _ = 1, 6 do UnitAddItemById(hero, FourCC("ratc")) end
  print(UnitAddItemById(hero, FourCC("phea")), UnitAddItemById(hero, FourCC("tstr")) ~= nil) --> nil    true
  EnumItemsInRect(Rect(-10, -10, 10, 10), Filter(function() return GetWidgetLife(GetFilterItem()) > 0 end), function()
    print(GetItemTypeId(GetEnumItem()) == FourCC("phea")) --> true
  end)
  RemoveItem(UnitItemInSlot(hero, 2))
  print(UnitItemInSlot(hero, 2), UnitAddItemToSlotById(hero, FourCC("phea"), 2)) --> nil    true
end
