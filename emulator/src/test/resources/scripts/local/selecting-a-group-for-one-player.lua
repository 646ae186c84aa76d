-- expect: in-sync
function main()
  local group = CreateGroup()
  GroupAddUnit(group, CreateUnit(Player(1), FourCC("hfoo"), 0, 0, 0))
  SelectGroupForPlayerBJ(group, Player(1))
end
