local object = {}
print(select(2, pcall(error, object)) == object) -- expect: true
print(pcall(error)) -- expect: false    nil
print(pcall(assert, false, 7)) -- expect: false    7
print(pcall(function() assert(nil) end)) -- expect: false    script:5: assertion failed!
print(assert(1, "unused")) -- expect: 1    unused
