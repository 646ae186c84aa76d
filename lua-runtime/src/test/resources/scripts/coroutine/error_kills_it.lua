local function fail() error("boom") end
local co = coroutine.create(fail)
print(coroutine.resume(co)) -- expect: false    script:1: boom
print(coroutine.status(co)) -- expect: dead
print(pcall(function() coroutine.wrap(fail)() end)) -- expect: false    script:5: script:1: boom
