local callable = setmetatable({n = 1}, {__call = function(self, a, b) return self.n, a, b end})
print(callable(2, 3)) -- expect: 1    2    3
print(pcall(callable, 4)) -- expect: true    1    4    nil
print((function() return callable(5) end)()) -- expect: 1    5    nil
