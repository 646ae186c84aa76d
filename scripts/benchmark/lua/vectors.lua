-- Float vectors: missiles that fly, fall and bounce in a box, with and without operators.
-- Every number is a small multiple of 1/1024, so 32-bit and 64-bit floats agree on the checksum.

local Vector = {}
Vector.__index = Vector

local function vector(x, y, z)
    return setmetatable({x = x, y = y, z = z}, Vector)
end

function Vector.__add(a, b)
    return vector(a.x + b.x, a.y + b.y, a.z + b.z)
end

function Vector.__mul(a, factor)
    return vector(a.x * factor, a.y * factor, a.z * factor)
end

function Vector:distanceTo(other)
    local dx, dy = self.x - other.x, self.y - other.y
    return math.sqrt(dx * dx + dy * dy)
end

local PERIOD = 1 / 32
local GRAVITY = -640.0
local EDGE = 2048.0

local function move(missile)
    local velocity = missile.velocity
    velocity.z = velocity.z + GRAVITY * PERIOD
    local position = missile.position + velocity * PERIOD
    if position.z < 0.0 then
        position.z = -position.z
        velocity.z = missile.bounce
    end
    if math.abs(position.x) > EDGE then
        velocity.x = -velocity.x
    end
    if math.abs(position.y) > EDGE then
        velocity.y = -velocity.y
    end
    missile.position = position
end

return function()
    local missiles = {}
    for i = 1, 200 do
        missiles[i] = {
            position = vector(i * 16.0 - 1600, 1500 - i * 12.0, 64.0),
            velocity = vector((i % 13 - 6) * 96.0, (i % 9 - 4) * 128.0, 0.0),
            bounce = 200.0 + i,
        }
    end
    local tower, hits = vector(128.0, -64.0, 0.0), 0
    for _ = 1, 100 do
        for i = 1, #missiles do
            local missile = missiles[i]
            move(missile)
            if missile.position:distanceTo(tower) < 600.5 then
                hits = hits + 1
            end
        end
    end
    local checksum = hits
    for _, missile in ipairs(missiles) do
        local at = missile.position
        checksum = (checksum * 31 + math.floor(at.x + at.y + at.z)) % 1000003
    end
    return checksum
end
