-- expect: output
function main()
  print(IsTerrainPathable(0, 0, PATHING_TYPE_WALKABILITY)) --> false
  SetTerrainPathable(0, 0, PATHING_TYPE_WALKABILITY, false)
  print(IsTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY)) --> true
  print(IsTerrainPathable(16, 16, PATHING_TYPE_FLYABILITY)) --> false
end
