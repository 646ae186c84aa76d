local print = print
local _ENV = {x = 1}
y = x + 1
print(_ENV.y, string) -- expect: 2    nil
