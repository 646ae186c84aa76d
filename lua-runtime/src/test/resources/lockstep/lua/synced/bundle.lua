-- The outline of a typescript-to-lua bundle that holds reforged-ts, with modules that only say who they are.
local modules, loaded = {}, {}
local function require(name)
  loaded[name] = loaded[name] or modules[name](name)
  return loaded[name]
end
modules = {
["lualib_bundle"] = function(...)
return { Symbol = { iterator = {} } }
 end,
["vendor.reforged-ts.dist.reforged.index"] = function(...)
local options = {}
return { Reforged = setmetatable({ configure = function(_, given) options = given end }, {
  __index = function(_, key) return options[key] end,
}) }
 end,
["vendor.reforged-ts.dist.system.syncedmap"] = function(...)
local ____lualib = require("lualib_bundle")
return { SyncedMap = { name = "the bundle's map" } }
 end,
["vendor.reforged-ts.dist.system.syncedset"] = function(...)
--[[ Generated ]]
local ____lualib = require("lualib_bundle")
return { SyncedSet = { name = "the bundle's set" } }
 end,
}
return {
  SyncedMap = require("vendor.reforged-ts.dist.system.syncedmap").SyncedMap,
  SyncedSet = require("vendor.reforged-ts.dist.system.syncedset").SyncedSet,
  Reforged = require("vendor.reforged-ts.dist.reforged.index").Reforged,
  iteratorSymbol = require("lualib_bundle").Symbol.iterator,
}
