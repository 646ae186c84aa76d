local t = {}
print(pcall(function() t[nil] = 1 end)) -- expect: false    script:2: table index is nil
print(pcall(function() t[0 / 0] = 1 end)) -- expect: false    script:3: table index is NaN
print(pcall(function() for _ = 1, t do end end)) -- expect: false    script:4: 'for' limit must be a number
print(pcall(function() for _ in pairs(nil) do end end)) -- expect: false    script:5: bad argument #1 to 'for iterator' (table expected, got nil)
print(pcall(function() for _ in 5 do end end)) -- expect: false    script:6: attempt to call a number value
