-- expect: output
function main()
  print(GetHandleId(Player(0))) --> 1048584
  print(GetHandleId(EVENT_PLAYER_UNIT_DEATH)) --> 20
  print(GetHandleId(nil)) --> 0
end
