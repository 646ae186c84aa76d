local largest, third = 2147483647, 1 / 3
print(largest + 1, largest * 2, 0xFFFFFFFF, 1 << 31, tonumber("2147483648")) -- expect: -2147483648    -2    -1    -2147483648    2.147484e+09
print(third, 16777217 + 0.0, 1e7, 0.0001, 1e-5, 1234567.0, -0.0) -- expect: 0.3333333    1.677722e+07    1e+07    0.0001    1e-05    1234567.0    -0.0
local odd = 16777217
print(odd == odd + 0.0, odd > odd + 0.0, largest < 2 ^ 31) -- expect: false    true    true
