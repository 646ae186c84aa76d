-- The rules of SyncedMap and SyncedSet, for any implementation. Takes a subject and returns a list of
-- {name, test}. The subject hides how plain Lua and compiled TypeScript differ:
--   map(...), set(...)   construct
--   items(iterator)      a generic-for iterator over what keys() or values() gives
--   entries(collection)  a generic-for iterator over keys and values
--   setDevMode(on)
local subject = ...
local map, set, items, entries = subject.map, subject.set, subject.items, subject.entries

local tests = {}
local function test(name, body)
  tests[#tests + 1] = { name, function()
    subject.setDevMode(false)
    body()
  end }
end

local function expect(actual, expected)
  if actual ~= expected then
    error("expected " .. tostring(expected) .. ", got " .. tostring(actual), 2)
  end
end

local function raises(text, ...)
  local ok, message = pcall(...)
  if ok or not string.find(message, text, 1, true) then
    error("expected an error with '" .. text .. "', got " .. tostring(message), 2)
  end
  return message
end

local function list(iterator)
  local parts = {}
  for item in items(iterator) do parts[#parts + 1] = tostring(item) end
  return table.concat(parts, " ")
end

local function show(collection)
  local parts = {}
  for key, value in entries(collection) do parts[#parts + 1] = tostring(key) .. "=" .. tostring(value) end
  return table.concat(parts, " ")
end

local function descending(a, b) return b - a end
local function abc() return map({ { 1, "a" }, { 2, "b" }, { 3, "c" } }) end

test("constructors take entries, a comparator, both or neither", function()
  expect(map().size, 0)
  expect(show(map({ { 2, "b" }, { 1, "a" }, { 2, "c" } })), "1=a 2=c")
  expect(show(map(descending):set(1, "a"):set(2, "b")), "2=b 1=a")
  expect(show(map({ { 1, "a" }, { 2, "b" } }, descending)), "2=b 1=a")
  expect(show(map(nil, descending):set(1, "a"):set(2, "b")), "2=b 1=a")
  expect(list(set({ 1, 3, 1, 2 }, descending):values()), "3 2 1")
end)

test("constructors take other collections and iterators", function()
  expect(show(map(abc(), descending)), "3=c 2=b 1=a")
  expect(show(map(abc():entries())), "1=a 2=b 3=c")
  expect(list(set(abc():values()):values()), "a b c")
  expect(list(set(set({ 1, 2 }), descending):values()), "2 1")
end)

test("a nil or false value keeps its key", function()
  local m = map():set("nil", nil):set("false", false)
  expect(m.size, 2)
  expect(m:has("nil"), true)
  expect(m:get("nil"), nil)
  expect(m:get("false"), false)
  expect(m:has("other"), false)
  expect(show(m), "false=false nil=nil")
end)

test("delete says whether the key was there", function()
  local m = abc()
  expect(m:delete(2), true)
  expect(m:delete(2), false)
  expect(m.size, 2)
  m:clear()
  expect(m.size, 0)
  expect(m:get(1), nil)
  expect(show(m), "")
end)

test("a set gives each value as key and value", function()
  local s = set({ "y", "x" })
  expect(s:add("x"), s)
  expect(s.size, 2)
  expect(show(s), "x=x y=y")
  expect(list(s:keys()), "x y")
  local calls = ""
  s:forEach(function(a, b, owner) calls = calls .. a .. b .. tostring(owner == s) end)
  expect(calls, "xxtrueyytrue")
end)

test("numbers sort by value and strings by unsigned byte", function()
  expect(list(set({ 10, 9, -1.5, 2147483647, -2147483647, 0.5 }):keys()), "-2147483647 -1.5 0.5 9 10 2147483647")
  expect(list(set({ "\200", "b", "ab", "a", "Z", "10", "9", "" }):keys()), " 10 9 Z a ab b \200")
end)

test("keys are the same when Lua says so", function()
  local m = map():set(1.0, "float"):set(1, "integer"):set(0, "zero"):set(-0.0, "minus zero")
  expect(show(m), "0=minus zero 1.0=integer")
  expect(m:has("1"), false)
  expect(show(set({ 2, 2.0 })), "2=2")
  expect(set({ {}, {} }, function() return 0 end).size, 2)
end)

test("nil and NaN are no keys", function()
  local m = abc()
  raises("index is nil", m.set, m, nil, 1)
  raises("index is NaN", m.set, m, 0 / 0, 1)
  expect(m:has(nil), false)
  expect(m:get(0 / 0), nil)
  expect(m:delete(nil), false)
  expect(show(m), "1=a 2=b 3=c")
end)

test("a comparator orders keys of any type", function()
  local rank = { [false] = 3, [true] = 1, text = 2 }
  expect(show(set({ false, "text", true }, function(a, b) return rank[a] - rank[b] end)), "true=true text=text false=false")
  expect(list(set({ 0.5, 0.25, 0.75 }, descending):keys()), "0.75 0.5 0.25")
end)

test("a comparator must give a number", function()
  raises("attempt to compare", show, set({ 1, 2 }, function(a, b) return a < b end))
end)

test("ties keep the order of insertion, whatever loops came before", function()
  local s = set(function(a, b) return a // 100 > b // 100 and 1 or a // 100 < b // 100 and -1 or 0 end)
  local never = set(function(a, b) return a // 100 < b // 100 and -1 or 1 end)
  for i = 40, 1, -1 do
    s:add(100 + i):add(i)
    never:add(100 + i):add(i)
    show(s)
  end
  local expected = {}
  for i = 1, 40 do expected[i], expected[40 + i] = 41 - i, 141 - i end
  expect(list(s:keys()), table.concat(expected, " "))
  expect(list(never:keys()), table.concat(expected, " "))
end)

test("a loop sees deletions and new values, but not new keys", function()
  local m, seen = abc():set(4, "d"), ""
  m:forEach(function(value, key, owner)
    expect(owner, m)
    seen = seen .. key .. value
    if key == 1 then
      m:delete(2)
      m:delete(3)
      m:set(3, "again"):set(4, "D"):set(5, "new")
    end
  end)
  expect(seen, "1a3again4D")
  expect(list(m:keys()), "1 3 4 5")
end)

test("a key set again after clear is visited", function()
  local m, seen = abc(), ""
  for key, value in entries(m) do
    seen = seen .. value
    if key == 1 then
      m:clear()
      m:set(3, "C")
    end
  end
  expect(seen, "aC")
end)

test("an iterator takes its snapshot at its first step, and stays done", function()
  local m = abc()
  local iterator = m:keys()
  m:set(0, "early")
  expect(list(iterator), "0 1 2 3")
  m:set(9, "late")
  expect(list(iterator), "")
end)

test("loops nest", function()
  local s, seen = set({ 1, 2 }), ""
  s:forEach(function(outer)
    s:add(outer + 2)
    seen = seen .. outer .. ":" .. list(s:keys()) .. ";"
  end)
  expect(seen, "1:1 2 3;2:1 2 3 4;")
end)

test("a forEach callback may yield", function()
  local step = coroutine.wrap(function()
    abc():forEach(coroutine.yield)
    return "done"
  end)
  expect(step() .. step() .. step() .. step(), "abcdone")
end)

test("a burst of changes costs one sort, and no change costs none", function()
  local calls = 0
  local m = map(function(a, b)
    calls = calls + 1
    return a - b
  end)
  for i = 1, 50 do m:set(i * 37 & 63, i) end
  m:delete(37)
  local iterator = m:keys()
  expect(calls, 0)
  list(iterator)
  local afterOneSort = calls
  expect(afterOneSort >= 48 and afterOneSort < 500, true)
  m:set(10, "new value"):delete(1000)
  show(m)
  expect(calls, afterOneSort)
end)

test("in release mode mixed keys fail in the sort", function()
  local m = abc():set("four", "d")
  expect(m.size, 4)
  raises("attempt to compare", show, m)
  m:delete("four")
  expect(show(m), "1=a 2=b 3=c")
  raises("attempt to compare two table values", show, set({ {}, {} }))
  expect(show(set({ true })), "true=true")
end)

test("in Dev mode mixed keys fail at the insertion and change nothing", function()
  local m, s = map(), set()
  subject.setDevMode(true)
  m:set(1, "a")
  s:add("one")
  raises("reforged-ts: SyncedMap without a comparator takes number or string keys, got a table: "
    .. "pass a comparator to the constructor to order other keys", m.set, m, {}, "b")
  raises("reforged-ts: SyncedSet without a comparator takes keys of one kind, got a number after string keys: "
    .. "the sorted order that keeps iteration identical on every client cannot compare them", s.add, s, 2)
  raises("got a nil:", m.set, m, nil, "b")
  raises("got a string after number keys", set, { 1, "two" })
  expect(show(m) .. " " .. show(s), "1=a one=one")
  expect(set({ {}, 1, "" }, function() return 0 end).size, 3)
end)

test("a Dev mode error names the caller's line", function()
  subject.setDevMode(true)
  local m, s = map(), set()
  local function place(message) return string.match(message, "^(.-:[0-9]+):") end
  expect(place(raises("got a", function() m:set({}, 1) end)), place(raises("here", function() error("here") end)))
  expect(place(raises("got a", function() s:add(true) end)), place(raises("here", function() error("here") end)))
end)

test("an emptied collection accepts either kind again", function()
  subject.setDevMode(true)
  local s = set({ 1 })
  s:delete(1)
  s:add("one"):clear()
  expect(list(s:add(2):keys()), "2")
end)

-- The model is a plain table of boxed values; its loop lists the keys by counting.
local function agreesWithModel(seed)
  local function random(bound)
    seed = (seed * 75 + 74) % 65537
    return seed % bound
  end
  local sign = random(2) * 2 - 1
  local m, model = map(sign < 0 and descending or nil), {}
  local act

  local function loop(depth)
    local snapshot, at = {}, 0
    for i = -8, 8 do
      if model[i * sign] then snapshot[#snapshot + 1] = i * sign end
    end
    local function nextKey()
      repeat at = at + 1 until not snapshot[at] or model[snapshot[at]]
      return snapshot[at]
    end
    local function visit(value, key)
      expect(key, nextKey())
      expect(value, model[key][1])
      for _ = 1, random(3) do act(depth + 1) end
    end
    if random(2) == 0 then
      m:forEach(visit)
    else
      for key, value in entries(m) do visit(value, key) end
    end
    expect(nextKey(), nil)
  end

  function act(depth)
    local choice, key = random(40), random(17) - 8
    if choice < 20 then
      local value = choice > 2 and random(1000) or nil
      m:set(key, value)
      model[key] = { value }
    elseif choice < 34 then
      expect(m:delete(key), model[key] ~= nil)
      model[key] = nil
    elseif choice == 34 then
      m:clear()
      model = {}
    elseif depth < 2 then
      loop(depth)
    end
    local count = 0
    for _ in pairs(model) do count = count + 1 end
    expect(m.size, count)
    key = random(17) - 8
    expect(m:has(key), model[key] ~= nil)
    expect(m:get(key), model[key] and model[key][1])
  end

  for _ = 1, 200 do act(0) end
end

test("random operations, also in the middle of loops, agree with a model", function()
  for seed = 1, 20 do agreesWithModel(seed * 2999) end
end)

return tests
