-- expect: output
print(R2I(-1.9)) --> -1
print(R2I(1e10)) --> 2147483647
print(R2I(I2R(16777219))) --> 16777218
print(R2I(I2R(-16777219))) --> -16777218
print(MathRound(2.5)) --> 3
print(MathRound(-0.5)) --> -1
print(MathRound(0.49999997)) --> 0
print(BlzBitXor(-1, 2147483647)) --> -2147483648
print(("%x"):format(BlzConvertColor(255, 1, 2, 3))) --> ff010203
