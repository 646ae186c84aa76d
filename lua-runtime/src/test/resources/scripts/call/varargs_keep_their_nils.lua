local function rest(first, second, ...) return first, second, select("#", ...), ... end
print(rest()) -- expect: nil    nil    0
print(rest(1, 2, nil, 4, nil)) -- expect: 1    2    3    nil    4    nil
print(select(-2, "a", "b", "c")) -- expect: b    c
print(pcall(select, 0)) -- expect: false    bad argument #1 to 'select' (index out of range)
