local pause = function() return coroutine.yield("paused") end
local v = setmetatable({}, {__add = pause, __lt = pause, __index = pause, __concat = pause})
local co = coroutine.wrap(function()
  return pcall(function() return v + 1, v <= v, v.x, "a" .. v .. "b" end)
end)
print(co(), co(1), co(true), co("x")) -- expect: paused    paused    paused    paused
print(co("z")) -- expect: true    1    false    x    az
