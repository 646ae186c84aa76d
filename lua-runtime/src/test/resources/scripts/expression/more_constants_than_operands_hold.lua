local fields = {}
for i = 1, 300 do fields[i] = "k" .. i .. " = " .. i .. ".5" end
local source = "local t = {" .. table.concat(fields, ", ") .. "} function t:get(x) return self.k300 + x end"
print(load(source .. " result = t:get(1000) return result, result == 1300.5")()) -- expect: 1300.5    true
