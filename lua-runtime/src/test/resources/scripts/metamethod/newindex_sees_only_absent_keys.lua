local store = {}
local proxy = setmetatable({own = 1}, {__newindex = store})
proxy.own, proxy.new, proxy[1] = 2, 3, 4
print(proxy.own, proxy.new, store.new, store[1]) -- expect: 2    nil    3    4
proxy.own = nil
proxy.own = 5
print(proxy.own, store.own) -- expect: nil    5
