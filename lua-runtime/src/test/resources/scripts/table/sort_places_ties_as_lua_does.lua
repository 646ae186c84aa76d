local items = {}
for i = 1, 20 do items[i] = i end
table.sort(items, function(a, b) return a % 3 < b % 3 end)
print(table.concat(items, " ")) -- expect: 15 9 6 12 18 3 13 1 16 19 10 4 7 17 2 11 8 14 5 20
