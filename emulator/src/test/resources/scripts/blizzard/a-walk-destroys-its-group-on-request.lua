-- expect: output
function main()
  InitBlizzard()
  CreateNUnitsAtLoc(3, FourCC("hfoo"), Player(0), Location(0, 0), 0)
  local outer, inner = GetLastCreatedGroup(), GetUnitsOfTypeIdAll(FourCC("hfoo"))
  local seen = 0
  bj_wantDestroyGroup = true
  ForGroupBJ(outer, function() seen = seen + CountUnitsInGroup(inner) end)
  print(seen, bj_wantDestroyGroup) --> 9    false
  print(CountUnitsInGroup(outer), CountUnitsInGroup(inner)) --> 0    3
end
