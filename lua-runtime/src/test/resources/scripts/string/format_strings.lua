print(("[%5s] [%-5s] [%.2s] %s %s %%"):format("a", "b", "xyz", nil, 1.0)) -- expect: [    a] [b    ] [xy] nil 1.0 %
print(("%q %q %q"):format('"\\\0001\r', math.mininteger, 0.5)) -- expect: "\"\\\0001\13" 0x80000000 0x1p-1
print(pcall(string.format, "%y", 1)) -- expect: false    invalid option '%y' to 'format'
print(pcall(string.format, "%100d", 1)) -- expect: false    invalid format (width or precision too long)
