-- Closures with pcall: an event bus that guards every listener, and a queue of delayed callbacks.
-- About one guarded call in two hundred raises an error.

local function newBus()
    local listeners, failures = {}, 0
    local bus = {}
    function bus.on(listener)
        listeners[#listeners + 1] = listener
    end
    function bus.emit(...)
        for i = 1, #listeners do
            if not pcall(listeners[i], ...) then
                failures = failures + 1
            end
        end
    end
    function bus.failures()
        return failures
    end
    return bus
end

local function newCounter(step)
    local count = 0
    return function(amount)
        count = (count + amount * step) % 10007
        return count
    end
end

return function()
    local bus, delayed, total = newBus(), {}, 0
    for slot = 1, 8 do
        local add = newCounter(slot)
        bus.on(function(source, amount)
            if (source + slot) % 200 == 0 then
                error("no such unit: " .. source)
            end
            local count = add(amount)
            if count % 3 == 0 then
                delayed[#delayed + 1] = function()
                    total = (total + count + source) % 1000003
                end
            end
        end)
    end
    for event = 1, 5000 do
        bus.emit(event, event % 50)
        if event % 10 == 0 then
            local due = delayed
            delayed = {}
            for _, callback in ipairs(due) do
                xpcall(callback, tostring)
            end
        end
    end
    return total + bus.failures()
end
