-- expect: suspect pairs-order
function main()
  local squad, list = {}, {}
  for i = 1, 6 do squad[CreateUnit(Player(0), FourCC("hfoo"), i, 0, 0)] = true end
  for unit in pairs(squad) do table.insert(list, unit) end -- cause
  TimerStart(CreateTimer(), 1, false, function()
    if StringHash(GetPlayerName(Player(0))) == 1234567 then -- assumed
      KillUnit(list[1]) -- effect
    end
  end)
end
