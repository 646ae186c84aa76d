local up, t = nil, {inner = {}}
print(pcall(function() return missing.x end)) -- expect: false    script:2: attempt to index a nil value (global 'missing')
print(pcall(function() local here; here.x = 1 end)) -- expect: false    script:3: attempt to index a nil value (local 'here')
print(pcall(function() return up.x end)) -- expect: false    script:4: attempt to index a nil value (upvalue 'up')
print(pcall(function() return t.inner.leaf.x end)) -- expect: false    script:5: attempt to index a nil value (field 'leaf')
print(pcall(function() t:method() end)) -- expect: false    script:6: attempt to call a nil value (method 'method')
print(pcall(function() missing() end)) -- expect: false    script:7: attempt to call a nil value (global 'missing')
print(pcall(function() return (t.a or t.b).x end)) -- expect: false    script:8: attempt to index a nil value
print(pcall(function() local key = "k"; return t[key].x end)) -- expect: false    script:9: attempt to index a nil value (field '?')
