local meta = {__lt = function(a, b) return a.n < b.n end, __eq = function(a, b) return a.n == b.n end}
local function of(n) return setmetatable({n = n}, meta) end
print(of(1) < of(2), of(1) > of(2), of(2) <= of(2), of(1) >= of(2)) -- expect: true    false    true    false
print(of(1) == of(1), of(1) ~= of(1), {n = 1} == of(1), of(1) == 1, rawequal(of(1), of(1))) -- expect: true    false    true    false    false
