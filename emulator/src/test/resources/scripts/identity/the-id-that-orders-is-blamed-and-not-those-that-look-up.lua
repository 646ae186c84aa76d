-- expect: desync handle-id
function main()
  local units, bounty = {}, {}
  for i = 1, 4 do
    units[i] = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
    bounty[GetHandleId(units[i])] = i
  end
  TimerStart(CreateTimer(), 1, false, function()
    table.sort(units, function(a, b) return GetHandleId(a) < GetHandleId(b) end) -- cause
    local gold = bounty[GetHandleId(units[1])]
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, gold) -- effect
  end)
end
