-- expect: desync local-player
function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  if GetLocalPlayer() == Player(0) then -- cause
    IssueImmediateOrder(unit, "stop") -- effect
  end
end
