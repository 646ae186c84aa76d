local t = setmetatable({}, {__metatable = "hidden", __tostring = function() return "shown" end})
print(getmetatable(t), t) -- expect: hidden    shown
print(pcall(setmetatable, t, {})) -- expect: false    cannot change a protected metatable
