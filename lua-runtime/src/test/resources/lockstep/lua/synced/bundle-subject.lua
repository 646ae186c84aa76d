-- The conformance suite's subject for compiled TypeScript. Takes what the bundle's entry exports.
local exports = ...

local function constructor(class)
  return function(...)
    local object = setmetatable({}, class.prototype)
    object:____constructor(...)
    return object
  end
end

local function items(iterable)
  local iterator = iterable[exports.iteratorSymbol](iterable)
  return function()
    local result = iterator:next()
    if not result.done then return result.value end
  end
end

return {
  map = constructor(exports.SyncedMap),
  set = constructor(exports.SyncedSet),
  items = items,
  entries = function(collection)
    local step = items(collection:entries())
    return function()
      local entry = step()
      if entry then return entry[1], entry[2] end
    end
  end,
  setDevMode = function(on) exports.Reforged:configure({ devMode = on }) end,
}
