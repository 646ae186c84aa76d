-- expect: output
print(S2I("12abc")) --> 12
print(S2I(" \t-7")) --> -7
print(S2I("0x10")) --> 0
print(S2I("1.9")) --> 1
print(S2I("--5")) --> 0
print(S2I("2147483648")) --> 2147483647
print(S2I("-99999999999999999999999")) --> -2147483648
print(S2R(" 2.5")) --> 0.0
print(S2R("1e3")) --> 1.0
print(S2R(".125asd")) --> 0.125
print(S2R("-2.25.5")) --> -2.25
print(S2R(".")) --> 0.0
