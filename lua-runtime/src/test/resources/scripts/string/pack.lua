print(string.pack(">I2<i3", 258, -2):byte(1, -1)) -- expect: 1    2    254    255    255
print(string.unpack("s1zc2f", string.pack("s1zc2f", "ab", "c", "de", 0.1))) -- expect: ab    c    de    0.1    12
print(string.packsize("!4 b i4 b Xh"), string.unpack("<i16", string.pack("<i16", -3))) -- expect: 10    -3    17
print((pcall(string.pack, "b", 128)), pcall(string.unpack, "<I5", "\0\0\0\0\1")) -- expect: false    false    5-byte integer does not fit into Lua Integer
