-- expect: output
local function reason(...) return (select(2, pcall(...)):match("bad argument.*")) end

function main()
  print(reason(Player, 1.5)) --> bad argument #1 to 'Player' (number has no integer representation)
  print(reason(Player)) --> bad argument #1 to 'Player' (number expected, got no value)
  print(reason(KillUnit, Player(0))) --> bad argument #1 to 'KillUnit' (unit expected, got player)
  print(reason(StringLength, true)) --> bad argument #1 to 'StringLength' (string expected, got boolean)
  print(reason(Condition, "text")) --> bad argument #1 to 'Condition' (function expected, got string)
  print(GetPlayerId(Player("2")), GetPlayerId(Player(3.0)), StringLength("ab\0cd"), StringLength(1.5)) --> 2    3    2    3
  print(GetUnitX(), __jarray(7).missing) --> 0.0    7
end
