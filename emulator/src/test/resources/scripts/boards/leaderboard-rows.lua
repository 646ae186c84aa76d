-- expect: output
function main()
  local board = CreateLeaderboard()
  LeaderboardAddItem(board, "a", 1, Player(0))
  LeaderboardAddItem(board, "b", 2, Player(1))
  LeaderboardSetItemValue(board, 7, 0)
  LeaderboardSortItemsByValue(board, false)
  print(LeaderboardGetPlayerIndex(board, Player(0))) --> 1
  LeaderboardRemovePlayerItem(board, Player(1))
  print(LeaderboardGetItemCount(board)) --> 1
  print(LeaderboardHasPlayerItem(board, Player(1))) --> false
  PlayerSetLeaderboard(Player(0), board)
  print(PlayerGetLeaderboard(Player(0)) == board) --> true
end
