print(("hello"):sub(2, -2), ("hello"):sub(-100, 2), ("hello"):sub(4, 100), ("hello"):sub(3, 2) == "") -- expect: ell    he    lo    true
print(("hello"):sub(math.mininteger, math.maxinteger), ("abc"):byte(-2, 10)) -- expect: hello    98    99
print(select("#", ("abc"):byte(0)), select("#", ("abc"):byte(4))) -- expect: 0    0
