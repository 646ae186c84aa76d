-- Table churn with pairs: effects that come and go in a registry, sets keyed by objects, and
-- copies of small records. The checksum does not depend on the order of any loop.

local KINDS = {"burn", "frost", "poison", "stun", "haste"}

local function copy(record)
    local result = {}
    for key, value in pairs(record) do
        result[key] = value
    end
    return result
end

return function()
    local template = {damage = 3, stacks = 1, expires = 0, kind = "none"}
    local units, effects, totals = {}, {}, {}
    for i = 1, 50 do
        units[i] = {effects = {}, harm = 0}
    end
    local nextId = 1048576
    for turn = 1, 150 do
        for i = 1, 20 do
            nextId = nextId + 1
            local effect = copy(template)
            effect.kind = KINDS[nextId % #KINDS + 1]
            effect.expires = turn + 5 + nextId % 17
            effect.target = units[(turn * 7 + i) % #units + 1]
            effect.target.effects[effect] = true
            effects[nextId] = effect
        end
        for id, effect in pairs(effects) do
            totals[effect.kind] = (totals[effect.kind] or 0) + effect.damage
            if effect.expires <= turn then
                effect.target.effects[effect] = nil
                effects[id] = nil
            end
        end
        for _, unit in ipairs(units) do
            if next(unit.effects) ~= nil then
                for effect in pairs(unit.effects) do
                    unit.harm = unit.harm + effect.stacks
                end
            end
        end
    end
    local checksum = 0
    for kind, total in pairs(totals) do
        checksum = checksum + #kind * total
    end
    for i, unit in ipairs(units) do
        checksum = (checksum + i * unit.harm) % 1000003
    end
    return checksum
end
