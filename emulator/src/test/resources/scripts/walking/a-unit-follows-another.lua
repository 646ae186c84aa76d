-- expect: output
function main()
  local hunter, prey = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), CreateUnit(Player(1), FourCC("hpea"), 900, 0, 0)
  SetUnitMoveSpeed(prey, 100)
  IssuePointOrder(prey, "move", 900, 300)
  IssueTargetOrder(hunter, "smart", prey)
  local tower = CreateUnit(Player(0), FourCC("hgtw"), 0, 0, 0)
  IssueTargetOrder(tower, "attack", prey)
  TimerStart(CreateTimer(), 10, false, function()
    print(IsUnitInRange(hunter, prey, 0), GetUnitCurrentOrder(hunter), GetUnitX(tower)) --> true    0    0.0
  end)
end
