print(table.concat({1, 2.5, "x"}, ", "), table.concat({1, 2, 3}, "", 2, 3)) -- expect: 1, 2.5, x    23
print(pcall(table.concat, {1, {}})) -- expect: false    invalid value (table) at index 2 in table for 'concat'
