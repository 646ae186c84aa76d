local a, b = 1, false
a = b or a + 1
print(a) -- expect: 2
a = {a}
print(a[1]) -- expect: 2
b = 5
b = a and b
print(b) -- expect: 5
