print(pcall(table.concat)) -- expect: false    bad argument #1 to 'table.concat' (table expected, got no value)
print(pcall(function() table.concat() end)) -- expect: false    script:2: bad argument #1 to 'concat' (table expected, got no value)
print(pcall(function() ("x"):rep({}) end)) -- expect: false    script:3: bad argument #1 to 'rep' (number expected, got table)
print(pcall(function() table.sort({1, 2}, table.concat) end)) -- expect: false    bad argument #1 to 'table.concat' (table expected, got number)
