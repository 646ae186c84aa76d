local outer
outer = coroutine.create(function()
  local inner = coroutine.wrap(function() return coroutine.status(outer) end)
  coroutine.yield(coroutine.status(outer), coroutine.isyieldable(), inner(), coroutine.resume(outer))
end)
print(coroutine.status(outer), coroutine.isyieldable(), select(2, coroutine.running())) -- expect: suspended    false    true
print(coroutine.resume(outer)) -- expect: true    running    true    normal    false    cannot resume non-suspended coroutine
print(coroutine.status(outer), coroutine.resume(outer), coroutine.status(outer)) -- expect: suspended    true    dead
