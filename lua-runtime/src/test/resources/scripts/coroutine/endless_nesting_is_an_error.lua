local function nest() return coroutine.wrap(nest)() end
print((pcall(nest))) -- expect: false
