-- expect: output
function main()
  local region = CreateRegion()
  RegionAddRect(region, Rect(0, 0, 96, 96))
  print(IsPointInRegion(region, 127, 127), IsPointInRegion(region, 128, 0), IsPointInRegion(region, -1, 0)) --> true    false    false
  RegionClearCell(region, 40, 40)
  print(IsPointInRegion(region, 63, 32), IsPointInRegion(region, 64, 32)) --> false    true
end
