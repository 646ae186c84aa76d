function main()
  local ward = CreateUnit(Player(0), FourCC("oeye"), 0, 0, 0)
  TimerStart(CreateTimer(), 1, false, function()
    setmetatable({}, { __gc = function() KillUnit(ward) end })
  end)
end
