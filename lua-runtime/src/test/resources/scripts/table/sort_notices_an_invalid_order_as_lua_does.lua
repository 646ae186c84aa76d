local function always() return true end
print(pcall(table.sort, {1, 2, 3}, always)) -- expect: true
print(pcall(table.sort, {1, 2, 3, 4}, always)) -- expect: false    invalid order function for sorting
