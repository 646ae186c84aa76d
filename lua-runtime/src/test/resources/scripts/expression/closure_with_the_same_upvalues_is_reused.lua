local shared = 0
local function sharing() return function() return shared end end
local function owning(own) return function() return own end end
print(sharing() == sharing(), owning(1) == owning(1)) -- expect: true    false
