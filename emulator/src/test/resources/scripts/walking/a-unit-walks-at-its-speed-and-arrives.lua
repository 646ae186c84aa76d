-- expect: output
local function at(seconds, action) TimerStart(CreateTimer(), seconds, false, action) end

function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local function show() print(GetUnitX(unit), GetUnitY(unit), OrderId2String(GetUnitCurrentOrder(unit))) end
  SetUnitMoveSpeed(unit, 100)
  IssuePointOrder(unit, "attack", 600, 800)
  at(5, show) --> 300.0    400.0    attack
  at(11, function()
    show() --> 600.0    800.0    
    IssuePointOrder(unit, "patrol", 600, 1000)
    BlzQueuePointOrderById(unit, OrderId("smart"), 400, 1000)
    BlzQueuePointOrderById(unit, OrderId("smart"), 400, 1000)
    print(GetUnitFacing(unit)) --> 90.0
  end)
  at(12, show) --> 600.0    900.0    patrol
  at(20, show) --> 400.0    1000.0    
end
