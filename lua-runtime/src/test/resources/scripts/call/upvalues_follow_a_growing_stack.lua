local count = 0
local function deep(n)
  count = count + 1
  if n > 0 then deep(n - 1) end
end
deep(1000)
print(count) -- expect: 1001
