local function show(v) return type(v) == "table" and "v" or v end
local v = setmetatable({}, {__concat = function(a, b) return "(" .. show(a) .. show(b) .. ")" end})
print("a" .. "b" .. v .. "c" .. 1) -- expect: ab(vc1)
print(v .. v .. v) -- expect: (v(vv))
