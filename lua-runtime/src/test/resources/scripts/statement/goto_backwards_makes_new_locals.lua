local found, n = {}, 0
::again::
local copy = n
found[#found + 1] = function() return copy end
n = n + 1
if n < 2 then goto again end
print(found[1](), found[2]()) -- expect: 0    1
