-- expect: desync gc-timing
-- certain
local cache = setmetatable({}, { __mode = "v" }) -- cause

function main()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  cache.first = {}
  TimerStart(CreateTimer(), 9, false, function()
    SetUnitX(unit, cache.first and 1 or 2)
    cache.second = {}
    TimerStart(CreateTimer(), 1, true, function()
      SetUnitY(unit, cache.second and 1 or 2) -- effect
    end)
  end)
end
