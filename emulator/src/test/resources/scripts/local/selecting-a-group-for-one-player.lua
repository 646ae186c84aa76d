-- expect: desync local-player
-- doubt
-- Blizzard's helper runs ForGroup on that player's client alone.
function main()
  local group = CreateGroup()
  GroupAddUnit(group, CreateUnit(Player(1), FourCC("hfoo"), 0, 0, 0))
  SelectGroupForPlayerBJ(group, Player(1)) -- cause -- effect
end
