print(math.floor(-1.5), math.ceil(1.5), math.floor(2 ^ 31), math.tointeger(3.0), math.tointeger(3.5)) -- expect: -2    2    2.147484e+09    3    nil
print(math.modf(-2.5)) -- expect: -2    -0.5
print(math.abs(math.mininteger), math.fmod(-7, 2), math.fmod(7, -2.0), math.max(1, 2.0), math.min(1, 1.0)) -- expect: -2147483648    -1    1.0    2.0    1
