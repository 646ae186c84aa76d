-- expect: output
function main()
  local least, most = math.maxinteger, math.mininteger
  for _ = 1, 200 do
    local drawn = GetRandomInt(5, 1)
    least, most = math.min(least, drawn), math.max(most, drawn)
  end
  print(least, most) --> 5    9
  print(GetRandomInt(math.mininteger, math.maxinteger)) --> -2147483648
  SetRandomSeed(42)
  print(GetRandomInt(3, 3), ChooseRandomItem(1) ~= 0, GetRandomInt(0, 99)) --> 3    true    63
end
