local co = coroutine.create(function(a, b)
  local c, d = coroutine.yield(a + b)
  return c, d, coroutine.yield()
end)
print(coroutine.resume(co, 1, 2)) -- expect: true    3
print(coroutine.resume(co, "c")) -- expect: true
print(coroutine.resume(co, 4, 5)) -- expect: true    c    nil    4    5
print(coroutine.resume(co)) -- expect: false    cannot resume dead coroutine
