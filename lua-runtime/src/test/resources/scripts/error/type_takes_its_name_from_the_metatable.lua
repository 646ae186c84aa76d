local unit = setmetatable({}, {__name = "Unit"})
print(pcall(function() return unit + 1 end)) -- expect: false    script:2: attempt to perform arithmetic on a Unit value (upvalue 'unit')
