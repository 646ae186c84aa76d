print(("[%5d] [%-5d] [%05d] [%+.3d] [%x] [%#X] [%#o] [%c]"):format(42, 42, -42, 7, -1, 255, 8, 65)) -- expect: [   42] [42   ] [-0042] [+007] [ffffffff] [0XFF] [010] [A]
print(("%d"):format(3.0), (pcall(string.format, "%d", 3.5))) -- expect: 3    false
