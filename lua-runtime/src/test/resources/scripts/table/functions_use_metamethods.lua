local store = {3, 1}
local proxy = setmetatable({}, {__index = store, __newindex = store, __len = function() return #store end})
table.insert(proxy, 2)
table.sort(proxy)
print(table.concat(proxy), rawlen(proxy)) -- expect: 123    0
