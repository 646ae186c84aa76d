local two, seven = 2, 7
print(two + 0.0, seven // two, seven / two, -seven // 2.0, -seven % two, seven % -2.0, two ^ two) -- expect: 2.0    3    3.5    -4.0    1    -1.0    4.0
print("1" + two, "3" | two, two == 2.0, two .. "", -two >> 70) -- expect: 3.0    3    true    2    0
