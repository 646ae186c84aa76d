-- Generators: typescript-to-lua's, which wrap each value in a result table, plain iterators made
-- with coroutine.wrap, and scripted waves that wait from turn to turn.

local function generatorNext(self, ...)
    local co = self.____coroutine
    if coroutine.status(co) == "dead" then
        return {done = true}
    end
    local ok, value = coroutine.resume(co, ...)
    if not ok then
        error(value, 0)
    end
    return {value = value, done = coroutine.status(co) == "dead"}
end

local function __TS__Generator(fn)
    return function(...)
        local args, count = {...}, select("#", ...)
        local body = function() return fn(table.unpack(args, 1, count)) end
        return {____coroutine = coroutine.create(body), next = generatorNext}
    end
end

local range = __TS__Generator(function(from, to)
    for i = from, to do
        coroutine.yield(i)
    end
end)

local function cells(width, height)
    return coroutine.wrap(function()
        for y = 1, height do
            for x = 1, width do
                coroutine.yield(x, y)
            end
        end
    end)
end

local function wait(turns)
    for _ = 1, turns do
        coroutine.yield()
    end
end

return function()
    local checksum, waves = 0, {}
    for lane = 1, 20 do
        waves[lane] = coroutine.create(function()
            for creep = 1, math.huge do
                wait(1 + (lane + creep) % 4)
                checksum = (checksum + lane * creep) % 1000003
            end
        end)
    end
    for turn = 1, 400 do
        for _, wave in ipairs(waves) do
            assert(coroutine.resume(wave))
        end
        local iterator = range(turn, turn + 20)
        local result = iterator:next()
        while not result.done do
            checksum = (checksum + result.value) % 1000003
            result = iterator:next()
        end
        for x, y in cells(6, 5) do
            checksum = (checksum + x * y) % 1000003
        end
    end
    return checksum
end
