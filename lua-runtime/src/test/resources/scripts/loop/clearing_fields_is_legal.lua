local t, sum = {1, 2, 3, a = 4, b = 5, [2.5] = 6}, 0
for key, value in pairs(t) do
  t[key] = nil
  sum = sum + value
end
print(sum, next(t)) -- expect: 21    nil
print(pcall(next, t, "never a key")) -- expect: false    invalid key to 'next'
