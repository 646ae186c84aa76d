local object = {root = "found"}
for _ = 1, 20 do object = setmetatable({}, {__index = object}) end
print(object.root, object.other) -- expect: found    nil
local loop = {}
setmetatable(loop, {__index = loop, __newindex = loop})
print(pcall(function() return loop.x end)) -- expect: false    script:6: '__index' chain too long; possible loop
print(pcall(function() loop.x = 1 end)) -- expect: false    script:7: '__newindex' chain too long; possible loop
