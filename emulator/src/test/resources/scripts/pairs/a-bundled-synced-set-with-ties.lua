-- expect: desync pairs-order
-- doubt
local modules = {
["lualib_bundle"] = function() return { Symbol = { iterator = {} } } end,
["reforged-ts.dist.reforged.index"] = function() return { Reforged = {} } end,
}
local function require(name) return modules[name](name) end
modules["reforged-ts.dist.system.syncedset"] = function(...)
local ____lualib = require("lualib_bundle")
end

function main()
  local heroes = setmetatable({}, require("reforged-ts.dist.system.syncedset").SyncedSet.prototype)
  heroes:____constructor(function(a, b) return a.level - b.level end)
  for index, level in ipairs({ 3, 2, 1, 2 }) do heroes:add({ level = level, x = index * 100 }) end
  heroes:forEach(function(hero) -- cause
    CreateUnit(Player(0), FourCC("Hpal"), hero.x, 0, 0) -- effect
  end)
end
