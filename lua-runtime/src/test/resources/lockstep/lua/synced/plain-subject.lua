-- The conformance suite's subject for the globals of plain Lua.
return {
  map = SyncedMap.new,
  set = SyncedSet.new,
  items = function(iterator) return iterator end,
  entries = function(collection) return collection:entries() end,
  setDevMode = function(on) SyncedMap.devMode, SyncedSet.devMode = on, on end,
}
