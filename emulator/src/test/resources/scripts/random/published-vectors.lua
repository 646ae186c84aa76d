-- expect: output
function main()
  SetRandomSeed(42)
  print(GetRandomInt(0, 99), GetRandomInt(0, 99), GetRandomInt(0, 99), GetRandomInt(0, 99), GetRandomInt(0, 99)) --> 63    11    34    15    77
  SetRandomSeed(42)
  print(GetRandomInt(0, 18), GetRandomInt(0, 18)) --> 12    2
  SetRandomSeed(42)
  print(string.format("%x", string.unpack("I4", string.pack("f", GetRandomReal(0, 1))))) --> 3f71d256
  SetRandomSeed(1229611)
  print(GetRandomReal(0, 50)) --> 0.0
  SetRandomSeed(7685839)
  print(GetRandomReal(0, 50)) --> 25.0
end
