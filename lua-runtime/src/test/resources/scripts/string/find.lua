print(("a.b"):find(".", 1, true)) -- expect: 2    2
print(("hello"):find("l+")) -- expect: 3    4
print(("hello"):find("(h)()", -10)) -- expect: 1    1    h    2
print(("abc"):find("", 5), ("abc"):find("^", 5), ("abc"):find("", 4)) -- expect: nil    nil    4    3
