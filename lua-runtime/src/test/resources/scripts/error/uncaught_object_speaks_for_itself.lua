error(setmetatable({}, {__tostring = function() return "TypeError: no unit" end})) -- error: TypeError: no unit
