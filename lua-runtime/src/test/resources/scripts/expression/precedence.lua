print(1 + 2 * 3, 2 ^ 3 ^ 2, -2 ^ 2, 2 ^ -1, 7 - 2 - 1, 1 .. 2 + 3) -- expect: 7    512.0    -4.0    0.5    4    15
print(1 | 2 ~ 3 & 4 << 1, not 1 == 2, 1 < 2 == true, nil and 1 or 2) -- expect: 3    false    true    2
