local list = load("return {" .. ("1, "):rep(30000) .. "...}")(2, 3)
print(#list, list[30000], list[30002]) -- expect: 30002    1    3
