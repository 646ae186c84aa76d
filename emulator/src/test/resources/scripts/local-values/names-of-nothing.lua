-- expect: output
function main()
  print(GetObjectName(0) .. GetUnitName(nil) .. GetItemName(nil) == "") --> true
  print(GetObjectName(12)) --> Default string
  local footman = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  print(GetUnitName(footman)) --> Footman
  print(GetHeroProperName(footman) == "") --> true
  BlzSetUnitStringField(footman, UNIT_SF_NAME, "Bob")
  print(GetUnitName(footman)) --> Bob
  print(GetLocalizedString("plain text")) --> plain text
end
