local function down(n, ...)
  if n == 0 then return ... end
  return down(n - 1, ...)
end
print(down(300000, "a", "b")) -- expect: a    b
