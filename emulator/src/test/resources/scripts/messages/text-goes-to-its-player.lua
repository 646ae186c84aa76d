-- expect: output
function main()
  DisplayTextToPlayer(Player(1), 0, 0, "for another")
  DisplayTextToPlayer(nil, 0, 0, "for nobody")
  DisplayTimedTextToPlayer(Player(0), 0, 0, 5, "for me") --> for me
  SetPlayerName(Player(1), "Ann")
  DisplayTimedTextFromPlayer(Player(1), 0, 0, 5, "%s has left") --> Ann has left
end
