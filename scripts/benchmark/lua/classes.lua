-- Class methods as typescript-to-lua emits them: prototypes, inheritance, super calls and
-- array helpers that take callbacks.

local function __TS__Class()
    local c = {prototype = {}}
    c.prototype.__index = c.prototype
    c.prototype.constructor = c
    return c
end

local function __TS__ClassExtends(target, base)
    target.____super = base
    setmetatable(target, setmetatable({__index = base}, base))
    setmetatable(target.prototype, base.prototype)
end

local function __TS__New(target, ...)
    local instance = setmetatable({}, target.prototype)
    instance:____constructor(...)
    return instance
end

local function __TS__ArrayForEach(self, callback, thisArg)
    for i = 1, #self do
        callback(thisArg, self[i], i - 1, self)
    end
end

local function __TS__ArrayFilter(self, callback, thisArg)
    local result, length = {}, 0
    for i = 1, #self do
        if callback(thisArg, self[i], i - 1, self) then
            length = length + 1
            result[length] = self[i]
        end
    end
    return result
end

local ____exports = {}

____exports.Buff = __TS__Class()
local Buff = ____exports.Buff
function Buff.prototype.____constructor(self, armor, duration)
    self.armor = armor
    self.remaining = duration
end
function Buff.prototype.tick(self)
    self.remaining = self.remaining - 1
    return self.remaining > 0
end

____exports.Unit = __TS__Class()
local Unit = ____exports.Unit
function Unit.prototype.____constructor(self, id, life)
    self.buffs = {}
    self.id = id
    self.life = life
    self.maxLife = life
    self.deaths = 0
end
function Unit.prototype.isAlive(self)
    return self.life > 0
end
function Unit.prototype.getArmor(self)
    local armor = 1
    for ____, buff in ipairs(self.buffs) do
        armor = armor + buff.armor
    end
    return armor
end
function Unit.prototype.getDamage(self)
    return 12 + self.id % 7
end
function Unit.prototype.takeDamage(self, amount)
    self.life = self.life - math.max(1, amount - self:getArmor())
    if not self:isAlive() then
        self.deaths = self.deaths + 1
        self.life = self.maxLife
    end
end
function Unit.prototype.attack(self, target)
    target:takeDamage(self:getDamage())
end
function Unit.prototype.update(self)
    if #self.buffs > 0 then
        self.buffs = __TS__ArrayFilter(self.buffs, function(____, buff) return buff:tick() end)
    end
end

____exports.Hero = __TS__Class()
local Hero = ____exports.Hero
__TS__ClassExtends(Hero, ____exports.Unit)
function Hero.prototype.____constructor(self, id, life, strength)
    Unit.prototype.____constructor(self, id, life)
    self.strength = strength
    self.experience = 0
end
function Hero.prototype.getDamage(self)
    return Unit.prototype.getDamage(self) + self.strength
end
function Hero.prototype.attack(self, target)
    Unit.prototype.attack(self, target)
    self.experience = self.experience + 1
    if self.experience % 5 == 0 then
        local buffs = self.buffs
        buffs[#buffs + 1] = __TS__New(____exports.Buff, 2, 8)
    end
end

return function()
    local units = {}
    for id = 1, 200 do
        units[id] = id % 4 == 0 and __TS__New(____exports.Hero, id, 600, id % 11)
            or __TS__New(____exports.Unit, id, 250)
    end
    for turn = 1, 100 do
        __TS__ArrayForEach(units, function(____, unit, index)
            unit:attack(units[(index + turn) % #units + 1])
            unit:update()
        end)
    end
    local checksum = 0
    for ____, unit in ipairs(units) do
        checksum = (checksum * 31 + unit.life + unit.deaths) % 1000003
    end
    return checksum
end
