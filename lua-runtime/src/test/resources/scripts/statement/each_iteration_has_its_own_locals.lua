local found = {}
for i = 1, 2 do found[#found + 1] = function() return i end end
local n = 2
while true do
  n = n + 1
  local copy = n
  found[#found + 1] = function() return copy end
  if n == 4 then break end
end
repeat
  n = n + 1
  local copy = n
  found[#found + 1] = function() return copy end
until copy == 6
for i, f in ipairs(found) do found[i] = f() end
print(table.concat(found, " ")) -- expect: 1 2 3 4 5 6
