-- expect: output
function main()
  local snow = FourCC("Wsnw")
  print(GetTerrainType(0, 0) == FourCC("Ldrt"), GetTerrainCliffLevel(0, 0)) --> true    2
  SetTerrainType(0, 0, snow, 3, 3, 0)
  print(GetTerrainType(250, 10) == snow, GetTerrainVariance(250, 10)) --> true    3
  print(GetTerrainType(256, 256) == snow, GetTerrainType(384, 0) == snow) --> false    false
  SetTerrainType(0, 0, snow, -1, 3, 1)
  print(GetTerrainType(256, 256) == snow) --> true
end
