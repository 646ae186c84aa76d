local list = {"b"}
table.insert(list, "c")
table.insert(list, 1, "a")
print(table.remove(list, 2), table.concat(list), table.remove({}), table.remove(list, 3)) -- expect: b    ac    nil    nil
print((pcall(table.insert, list, 5, "x")), (pcall(table.remove, list, 5))) -- expect: false    false
