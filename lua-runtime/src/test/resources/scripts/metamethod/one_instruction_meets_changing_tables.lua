local function read(t) return t.name end
local function write(t, value) t.name = value end
local base = {name = "base"}
local class = {__index = base}
local object = setmetatable({}, class)
print(read(object), read(object)) -- expect: base    base
write(object, "own")
print(read(object), read({other = 1, name = "second"}), read({other = 1})) -- expect: own    second    nil
write(object, nil)
class.__index = {name = "swapped"}
print(read(object)) -- expect: swapped
class.__index = nil
for i = 1, 20 do class["filler" .. i] = i end
print(read(object)) -- expect: nil
class["__" .. "index"] = base
class.__newindex = base
write(object, "passed on")
print(rawget(object, "name"), read(object)) -- expect: nil    passed on
