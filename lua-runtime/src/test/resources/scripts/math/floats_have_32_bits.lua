print(math.pi, math.sqrt(2), math.sin(1), math.log(8, 2), math.log(1000, 10), math.atan(1, -1), math.deg(1)) -- expect: 3.141593    1.414214    0.841471    3.0    3.0    2.356194    57.29578
print(math.type(1), math.type(1.0), math.type("1"), math.ult(1, -1)) -- expect: integer    float    nil    true
