-- expect: output
local function at(seconds, action) TimerStart(CreateTimer(), seconds, false, action) end

-- Each unit sets out east at 100, is disturbed after 2 s and perhaps after 4, and is looked at after 6.
local function walk(first, second)
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  SetUnitMoveSpeed(unit, 100)
  IssuePointOrder(unit, "move", 5000, 0)
  at(2, function() first(unit) end)
  at(4, function() if second then second(unit) end end)
  at(6, function() print(GetUnitX(unit)) end)
end

function main()
  walk(function(u) PauseUnit(u, true) end, function(u) PauseUnit(u, false) end) --> 400.0
  walk(function(u) BlzPauseUnitEx(u, true) end, function(u) BlzPauseUnitEx(u, false) end) --> 400.0
  walk(function(u) SetUnitPropWindow(u, 0) end, function(u) SetUnitPropWindow(u, 1) end) --> 400.0
  walk(KillUnit) --> 200.0
  walk(function(u) IssueImmediateOrder(u, "stop") end) --> 200.0
  walk(function(u) IssuePointOrder(u, "move", -5000, 0) end) --> -200.0
  walk(function(u) SetUnitMoveSpeed(u, 300) end) --> 1400.0
  walk(function(u) SetUnitX(u, 1000) end) --> 1400.0
  walk(function(u) SetUnitPosition(u, 1000, 0) end) --> 1000.0
  walk(function(u) SetUnitOwner(u, Player(1), true) end) --> 200.0
end
