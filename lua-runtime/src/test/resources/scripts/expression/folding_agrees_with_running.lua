local zero, seven = 0, 7
print(7 // -2, seven // -2, 7 % -2.0, seven % -2.0, -0.0, -(zero + 0.0)) -- expect: -4    -4    -1.0    -1.0    -0.0    -0.0
print(0x7fffffff + 1, 1 << 32, 2147483648, 0xffffffff) -- expect: -2147483648    0    2.147484e+09    -1
print((pcall(function() return 1 // 0 end)), (pcall(function() return 1.5 | 0 end))) -- expect: false    false
