-- expect: output
function main()
  print(GetUnitTypeId(CreateUnitByName(Player(0), "footman", 0, 0, 0)) == FourCC("hfoo")) --> true
  print(CreateUnitByName(Player(0), "nobody", 0, 0, 0)) --> nil
end
