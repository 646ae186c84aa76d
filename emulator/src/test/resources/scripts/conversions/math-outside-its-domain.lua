-- expect: output
print(SquareRoot(0.0009)) --> 0.0
print(SquareRoot(-4)) --> 0.0
print(SquareRoot(6.25)) --> 2.5
print(Asin(2) + Acos(-2)) --> 0.0
print(Atan2(0, 0)) --> 0.0
print(Rad2Deg(Atan2(1, 0))) --> 90.0
print(Pow(0, -1)) --> 0.0
print(Pow(2, 10)) --> 1024.0
