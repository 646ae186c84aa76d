print(pcall(coroutine.yield)) -- expect: false    attempt to yield from outside a coroutine
local v = setmetatable({}, {__tostring = function() coroutine.yield() end})
print(coroutine.resume(coroutine.create(function() return tostring(v) end))) -- expect: false    attempt to yield across a C-call boundary
