local function pack(...) return {...} end
print(#{1, nil, 3}, #{1, 2, nil}, #{nil, nil, 3}, #{1, nil, 3, nil}, #{nil}, #{1, nil, 3, 4, nil, 6}) -- expect: 3    2    3    1    0    6
print(#pack(nil, 2), #pack(1, nil, nil, 4), #pack(1, nil)) -- expect: 2    4    1
local function without(count, hole)
  local t = {}
  for i = 1, count do t[i] = i end
  t[hole] = nil
  return #t
end
print(without(4, 2), without(5, 3), without(5, 4), without(8, 8), without(10, 1)) -- expect: 4    5    3    7    10
local backwards = {}
for i = 10, 1, -1 do backwards[i] = i end
print(#backwards) -- expect: 10
