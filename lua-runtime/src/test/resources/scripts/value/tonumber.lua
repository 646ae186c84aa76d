print(tonumber(" 0x10 "), tonumber("1e1"), tonumber(".5"), tonumber("0x.8p1"), tonumber("-7")) -- expect: 16    10.0    0.5    1.0    -7
print(tonumber(""), tonumber("1 2"), tonumber("0x"), tonumber("1e"), tonumber("inf"), tonumber("1f")) -- expect: nil    nil    nil    nil    nil    nil
print(tonumber("zz", 36), tonumber("-101", 2), tonumber("8", 8), tonumber("", 10)) -- expect: 1295    -5    nil    nil
