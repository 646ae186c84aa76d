local squares = setmetatable({}, {
  __index = function(_, i) return i <= 3 and i * i or nil end,
  __pairs = function(self) return ipairs(self) end,
})
local seen = ""
for i, square, extra in pairs(squares) do seen = seen .. i .. "=" .. square .. "," .. tostring(extra) .. ";" end
print(seen) -- expect: 1=1,nil;2=4,nil;3=9,nil;
