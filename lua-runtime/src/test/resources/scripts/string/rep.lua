print(("ab"):rep(3, ","), ("ab"):rep(1, ","), ("ab"):rep(-1) == "", (""):rep(1 << 30) == "") -- expect: ab,ab,ab    ab    true    true
print(pcall(string.rep, "ab", 1 << 30)) -- expect: false    resulting string too large
