local t, i = {}, 1
t[i], i = "first", 2
print(t[1], t[2], i) -- expect: first    nil    2
local old = t
t.key, t = "kept", {}
print(old.key, t.key) -- expect: kept    nil
local a, b, c = 1, 2
a, b = b, a, error
print(a, b, c) -- expect: 2    1    nil
