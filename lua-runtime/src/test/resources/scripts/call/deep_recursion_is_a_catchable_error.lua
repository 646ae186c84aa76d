local function sum(n) return n == 0 and 0 or 1 + sum(n - 1) end
print(sum(100000)) -- expect: 100000
print(pcall(sum, -1)) -- expect: false    script:1: stack overflow
print(sum(10)) -- expect: 10
