-- expect: output
function main()
  print(UnitId2String(FourCC("hfoo")), UnitId2String(FourCC("h000"))) --> footman    custom_h000
  local red = Player(0)
  local hero = CreateUnit(red, FourCC("Hpal"), 0, 0, 0)
  CreateUnit(red, FourCC("htow"), 0, 0, 0)
  CreateUnit(red, FourCC("hcas"), 0, 0, 0)
  print(BlzGetPlayerTownHallCount(red), GetPlayerTechCount(red, FourCC("HERO"), true)) --> 4    1
  BlzDecPlayerTechResearched(red, FourCC("Rhme"), -2)
  print(GetPlayerTechCount(red, FourCC("Rhme"), true)) --> 0
  print(IssuePointOrderById(hero, FourCC("hhou"), 0, 0), IssueBuildOrderById(hero, FourCC("hhou"), 0, 0)) --> false    true
  local gate = CreateUnit(red, FourCC("nwgt"), 0, 0, 0)
  WaygateSetDestination(gate, -65, 63)
  print(WaygateGetDestinationX(gate), WaygateGetDestinationY(gate)) --> -96.0    32.0

  local claws = UnitAddItemById(hero, FourCC("ratc"))
  PauseUnit(hero, true)
  local tome = CreateItem(FourCC("tstr"), 0, 0)
  print(UnitAddItem(hero, tome), GetWidgetLife(tome) > 0, UnitDropItemPoint(hero, claws, 0, 0)) --> true    true    false
end
