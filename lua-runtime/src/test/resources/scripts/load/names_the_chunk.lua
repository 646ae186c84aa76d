print(pcall(load("error('x')"))) -- expect: false    [string "error('x')"]:1: x
print(pcall(load("error('x')\n"))) -- expect: false    [string "error('x')..."]:1: x
print(pcall(load("error('x')", "=name"))) -- expect: false    name:1: x
print(pcall(load("error('x')", "@file.lua"))) -- expect: false    file.lua:1: x
print(load("x =", "=broken")) -- expect: nil    broken:1: unexpected symbol near <eof>
