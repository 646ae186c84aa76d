local t, word, half = {}, "word", 0.5
print(pcall(function() return 1 + t end)) -- expect: false    script:2: attempt to perform arithmetic on a table value (upvalue 't')
print(pcall(function() return word * 2 end)) -- expect: false    script:3: attempt to perform arithmetic on a string value (upvalue 'word')
print(pcall(function() return half | 1 end)) -- expect: false    script:4: number (upvalue 'half') has no integer representation
print(pcall(function() return 1 & t end)) -- expect: false    script:5: attempt to perform bitwise operation on a table value (upvalue 't')
print(pcall(function() return "a" .. t.x .. "b" end)) -- expect: false    script:6: attempt to concatenate a nil value (field 'x')
print(pcall(function() return #half end)) -- expect: false    script:7: attempt to get length of a number value (upvalue 'half')
print(pcall(function() return t < t end)) -- expect: false    script:8: attempt to compare two table values
print(pcall(function() return 1 <= word end)) -- expect: false    script:9: attempt to compare number with string
print(pcall(function() return #word // 0 end)) -- expect: false    script:10: attempt to divide by zero
print(pcall(function() return #word % 0 end)) -- expect: false    script:11: attempt to perform 'n%0'
