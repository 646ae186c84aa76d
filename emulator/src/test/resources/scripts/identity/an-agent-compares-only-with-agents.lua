-- expect: output
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  print(unit == Player(0)) --> false
  print((pcall(function() return unit == RACE_ORC end))) --> false
  print((pcall(function() return CreateTextTag() == unit end))) --> false
end
