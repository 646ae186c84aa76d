local t = {[1.0] = "a", [2 ^ 10] = "b", [0.5] = "c", [-0.0] = "d"}
print(t[1], t[1024], t[0.5], t[0], next({[3.0] = true})) -- expect: a    b    c    d    3    true
