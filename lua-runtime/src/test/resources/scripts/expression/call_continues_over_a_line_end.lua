local function twice(x) return 2 * x end
local result = twice
(21)
print(result) -- expect: 42
