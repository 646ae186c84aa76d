-- lockstep library: synced
--
-- SyncedMap and SyncedSet: collections whose loops run in sorted key order, the same on every
-- client. Paste this in front of the map's own code. To check keys as they are inserted, set
-- SyncedMap.devMode and SyncedSet.devMode to true.
--
-- A list of sorted keys is never changed once made, so a loop keeps it as its snapshot. Nothing
-- here walks a table by pairs or next, and the World Editor cannot save a percent sign.
do
  local error, getmetatable, setmetatable, type = error, getmetatable, setmetatable, type

  -- Stands for a nil value, so that its key stays in the table. Comparing with a function never
  -- calls a value's __eq.
  local function NONE() end

  -- A stable merge sort. Where table.sort puts ties can depend on the clock.
  local function mergeSort(keys, spare, first, last, comparator)
    if first >= last then return end
    local middle = (first + last) // 2
    mergeSort(keys, spare, first, middle, comparator)
    mergeSort(keys, spare, middle + 1, last, comparator)
    table.move(keys, first, middle, first, spare)
    local left, right = first, middle + 1
    while left <= middle do
      local target = left + right - middle - 1
      if right <= last and comparator(keys[right], spare[left]) < 0 then
        keys[target], right = keys[right], right + 1
      else
        keys[target], left = spare[left], left + 1
      end
    end
  end

  -- `_history` lists every insertion. One still counts if `_place` of its key points to it.
  local function compact(self)
    local history, place, count = {}, self._place, 0
    local old = self._history
    for i = 1, #old do
      local key = old[i]
      if place[key] == i then
        count = count + 1
        history[count], place[key] = key, count
      end
    end
    self._history = history
    return history
  end

  local function sortedKeys(self)
    if self._sorted then return self._sorted end
    local history = #self._history > self.size and compact(self) or self._history
    local keys, changes = table.move(history, 1, #history, 1, {}), self._changes
    if self._comparator then
      mergeSort(keys, {}, 1, #keys, self._comparator)
    else
      table.sort(keys)
    end
    -- A comparator may have changed the collection.
    if self._changes == changes then self._sorted = keys end
    return keys
  end

  -- Why a key cannot be inserted, or nil.
  local function refusal(self, key)
    local class = self._class
    local kind = class.devMode and not self._comparator and type(key)
    if kind and kind ~= "number" and kind ~= "string" then
      return "reforged-ts: " .. class.name .. " without a comparator takes number or string keys, got a "
        .. kind .. ": pass a comparator to the constructor to order other keys"
    elseif kind and self._kind and self._kind ~= kind then
      return "reforged-ts: " .. class.name .. " without a comparator takes keys of one kind, got a "
        .. kind .. " after " .. self._kind
        .. " keys: the sorted order that keeps iteration identical on every client cannot compare them"
    elseif key == nil then
      return "table index is nil"
    elseif key ~= key then
      return "table index is NaN"
    end
    self._kind = kind or self._kind
  end

  -- Raises at the line that called the caller, so never call this as a tail call.
  local function put(self, key, value)
    local stored = self._values
    if stored[key] == nil then
      local reason = refusal(self, key)
      if reason then error(reason, 3) end
      local history = self._history
      history[#history + 1] = key
      self._place[key] = #history
      self.size, self._sorted, self._changes = self.size + 1, false, self._changes + 1
    elseif not self._keyed then
      return
    end
    if value == nil then value = NONE end
    stored[key] = value
  end

  -- A function that gives the next key and its value at each call.
  local function walk(self)
    local keys, i = nil, 0
    return function()
      keys = keys or sortedKeys(self)
      local stored = self._values
      while i < #keys do
        i = i + 1
        local key = keys[i]
        local value = stored[key]
        if value == NONE then return key, nil end
        if value ~= nil then return key, value end
      end
      return nil
    end
  end

  -- An iterator is a callable table, so that a constructor can tell it from a comparator.
  local Iterator = { __call = function(self) return self.step() end }
  local function iterator(step) return setmetatable({ step = step }, Iterator) end

  local function keys(self)
    local step = walk(self)
    return iterator(function() return (step()) end)
  end

  local function values(self)
    local step = walk(self)
    return iterator(function()
      for _, value in step do
        if value ~= nil then return value end
      end
      return nil
    end)
  end

  local function entries(self) return iterator(walk(self)) end

  local function forEach(self, callback)
    local snapshot = sortedKeys(self)
    for i = 1, #snapshot do
      local key = snapshot[i]
      local value = self._values[key]
      if value ~= nil then
        if value == NONE then value = nil end
        callback(value, key, self)
      end
    end
  end

  local function has(self, key) return self._values[key] ~= nil end

  local function clear(self)
    self._values, self._place, self._history = {}, {}, {}
    self.size, self._sorted, self._kind = 0, false, false
    self._changes = self._changes + 1
  end

  local function delete(self, key)
    if self._values[key] == nil then return false end
    self._values[key], self._place[key] = nil, nil
    self.size, self._sorted, self._changes = self.size - 1, false, self._changes + 1
    if self.size == 0 then self._kind = false end
    if #self._history > 2 * self.size + 16 then compact(self) end
    return true
  end

  local function size(self) return self.size end

  -- The step function of an iterator or a collection; nil for a list.
  local function reader(source)
    local metatable = getmetatable(source)
    if metatable == Iterator then return source.step end
    if type(metatable) == "table" and metatable.__pairs == walk then return walk(source) end
  end

  local function define(name, methods)
    -- Under lockstep the Java class is here first, and carries the --dev option.
    local replaced = rawget(_ENV, name)
    local class = { name = name, devMode = type(replaced) == "table" and replaced.devMode == true }
    local metatable = { __index = methods, __len = size, __pairs = walk }
    local keyed = methods.set ~= nil
    methods.has, methods.delete, methods.clear = has, delete, clear
    methods.forEach, methods.keys, methods.values, methods.entries = forEach, keys, values, entries

    function class.new(source, comparator)
      if type(source) == "function" then source, comparator = nil, source end
      if source ~= nil and type(source) ~= "table" then
        error("bad argument #1 to 'new' (list, collection or comparator expected, got " .. type(source) .. ")", 2)
      elseif comparator ~= nil and type(comparator) ~= "function" then
        error("bad argument #2 to 'new' (function expected, got " .. type(comparator) .. ")", 2)
      end
      local self = { _class = class, _keyed = keyed, _comparator = comparator or false, _changes = 0 }
      clear(self)
      local step = source and reader(source)
      if step then
        for key, value in step do
          if keyed then put(self, key, value) else put(self, key, key) end
        end
      elseif source then
        for _, item in ipairs(source) do
          if not keyed then
            put(self, item, item)
          elseif type(item) == "table" then
            put(self, item[1], item[2])
          else
            error("bad argument #1 to 'new' (entry {key, value} expected, got " .. type(item) .. ")", 2)
          end
        end
      end
      return setmetatable(self, metatable)
    end

    return class
  end

  SyncedMap = define("SyncedMap", {
    get = function(self, key)
      local value = self._values[key]
      if value == NONE then return nil end
      return value
    end,
    set = function(self, key, value)
      put(self, key, value)
      return self
    end,
  })

  SyncedSet = define("SyncedSet", {
    add = function(self, value)
      put(self, value, value)
      return self
    end,
  })
end
-- end of lockstep library: synced
