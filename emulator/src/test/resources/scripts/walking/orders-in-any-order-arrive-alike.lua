-- expect: in-sync
-- All units reach the gate at one moment, and each then draws a random number.
function main()
  local units, gate, entered = {}, CreateRegion(), CreateTrigger()
  for index = 1, 8 do units[CreateUnit(Player(0), FourCC("hfoo"), 0, 32 * index, 0)] = index end
  RegionAddRect(gate, Rect(512, 0, 600, 400))
  TriggerRegisterEnterRegion(entered, gate, nil)
  TriggerAddAction(entered, function() SetWidgetLife(GetTriggerUnit(), GetRandomInt(1, 400)) end)
  for unit, index in pairs(units) do IssuePointOrder(unit, "move", 9000, 32 * index) end
  TimerStart(CreateTimer(), 0.5, true, function()
    if GetLocalPlayer() == Player(0) then
      for unit in pairs(units) do SetUnitMoveSpeed(unit, GetUnitMoveSpeed(unit)) end
    end
  end)
end
