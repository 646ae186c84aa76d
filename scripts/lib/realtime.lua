-- lockstep library: realtime
--
-- StringKeyDictionary, RealtimeDictionary, RealtimeSet and RealtimeArray: collections that one
-- client writes and all clients agree on. Paste this in front of the map's own code. Create each
-- collection on every client, in main or later; write to it on one. What a Realtime collection shows
-- at once is true on that client only: drive the game from its `confirmed` view.
--
-- A write creates no handle and draws no random number. Keys found by `next` are sorted before use.
-- The World Editor cannot save a percent sign, so patterns here have no classes.
do
  local PREFIX = "lsrt"
  local PACKET_BYTES, MESSAGE_BYTES, MODEL_DEPTH = 254, 16 * 1024 * 1024, 64
  local SLOT_BITS, MAX_SERIAL, MAX_INTEGER = 5, (1 << 26) - 1, 0x7fffffff

  -- lockstep's own classes are here first. Through them it learns which lines of the map use what is
  -- true on one client only. In the game the answer is always yes.
  local replaced = rawget(_ENV, "RealtimeArray")
  local showsUnconfirmed = type(replaced) == "table" and replaced.showsUnconfirmed or function() return true end

  ---------------------------------------------------------------------------------------------------
  -- Models. Collections keep them as text, so every read gives a copy of its own.

  local KEY_RANK = { boolean = 1, number = 2, string = 3 }

  local function keyBefore(a, b)
    local rankA, rankB = KEY_RANK[type(a)], KEY_RANK[type(b)]
    if rankA ~= rankB then return rankA < rankB end
    if rankA == 1 then return b and not a end
    return a < b
  end

  -- Appends a value's text to `parts`; returns why not if it cannot.
  local function write(value, parts, depth)
    local kind = type(value) == "number" and math.type(value) or type(value)
    if kind == "boolean" then
      parts[#parts + 1] = value and "T" or "F"
    elseif kind == "integer" then
      parts[#parts + 1] = "i" .. value .. ";"
    elseif kind == "float" then
      parts[#parts + 1] = "f" .. string.pack(">f", value)
    elseif kind == "string" then
      parts[#parts + 1] = "s" .. #value .. ";" .. value
    elseif kind ~= "table" then
      return "a model holds booleans, numbers, strings and tables of them, not a " .. kind
    elseif depth == MODEL_DEPTH then
      return "a model's tables nest at most 64 deep, and none may hold itself"
    else
      local length, keys = 0, {}
      while rawget(value, length + 1) ~= nil do length = length + 1 end
      for key in next, value do
        if not KEY_RANK[type(key)] then return "a model's keys are booleans, numbers or strings" end
        local inSequence = type(key) == "number" and math.type(key) == "integer" and key >= 1 and key <= length
        if not inSequence then keys[#keys + 1] = key end
      end
      table.sort(keys, keyBefore)
      parts[#parts + 1] = "{"
      for i = 1, length do
        local problem = write(rawget(value, i), parts, depth + 1)
        if problem then return problem end
      end
      for _, key in ipairs(keys) do
        parts[#parts + 1] = "="
        local problem = write(key, parts, depth + 1) or write(rawget(value, key), parts, depth + 1)
        if problem then return problem end
      end
      parts[#parts + 1] = "}"
    end
  end

  -- Raises at the line that called the caller.
  local function encode(value)
    local parts = {}
    local problem = write(value, parts, 0)
    if problem then error(problem, 3) end
    return table.concat(parts)
  end

  local function readInteger(text, at)
    local digits, after = string.match(text, "^(-?[0-9]+);()", at)
    local number = digits and #digits <= 11 and math.tointeger(tonumber(digits))
    if number and number >= -MAX_INTEGER - 1 and number <= MAX_INTEGER and number .. "" == digits then
      return number, after
    end
  end

  -- The value that starts at `at` and the position after it; nothing if it is malformed.
  local function read(text, at, depth)
    local tag = string.sub(text, at, at)
    at = at + 1
    if tag == "T" or tag == "F" then
      return tag == "T", at
    elseif tag == "i" then
      return readInteger(text, at)
    elseif tag == "f" and at + 3 <= #text then
      return string.unpack(">f", text, at)
    elseif tag == "s" then
      local length, first = readInteger(text, at)
      if length and length >= 0 and length <= #text - first + 1 then
        return string.sub(text, first, first + length - 1), first + length
      end
    elseif tag == "{" and depth < MODEL_DEPTH then
      local result, length = {}, 0
      while string.sub(text, at, at) ~= "}" do
        local key
        if string.sub(text, at, at) == "=" then
          key, at = read(text, at + 1, depth + 1)
          if not at or type(key) == "table" or key ~= key then return end
        else
          length = length + 1
          key = length
        end
        result[key], at = read(text, at, depth + 1)
        if not at then return end
      end
      return result, at + 1
    end
  end

  local function decode(model)
    if model then return (read(model, 1, 0)) end
    return nil
  end

  local function isUnsigned(value)
    return type(value) == "number" and math.type(value) == "integer" and value >= 0
  end

  ---------------------------------------------------------------------------------------------------
  -- Packets: printable text of at most 255 bytes.

  local ESCAPED, UNESCAPED, HEX = {}, {}, "0123456789ABCDEF"
  for byte = 0, 255 do
    local high, low = (byte >> 4) + 1, (byte & 15) + 1
    local escape = "~" .. string.sub(HEX, high, high) .. string.sub(HEX, low, low)
    ESCAPED[string.char(byte)], UNESCAPED[escape] = escape, string.char(byte)
  end

  local function unescape(text)
    local sound = true
    local message = string.gsub(text, "~.?.?", function(escape)
      sound = sound and UNESCAPED[escape] ~= nil
      return UNESCAPED[escape]
    end)
    return sound and message
  end

  local function sendPackets(text)
    for first = 1, #text, PACKET_BYTES do
      local last = first + PACKET_BYTES - 1
      local mark = first == 1 and (last >= #text and "W" or "B") or (last >= #text and "E" or "M")
      BlzSendSyncData(PREFIX, mark .. string.sub(text, first, last))
    end
  end

  -- The packets so far of each slot's unfinished message.
  local unfinished = {}

  -- The message that a packet completes, if any.
  local function join(slot, packet)
    local mark, parts = string.sub(packet, 1, 1), unfinished[slot]
    unfinished[slot] = nil
    if mark == "W" or mark == "B" then
      parts = { bytes = 0 }
    elseif not parts or (mark ~= "M" and mark ~= "E") then
      return
    end
    parts[#parts + 1], parts.bytes = string.sub(packet, 2), parts.bytes + #packet - 1
    if parts.bytes > MESSAGE_BYTES then return end
    if mark == "W" or mark == "E" then return unescape(table.concat(parts)) end
    unfinished[slot] = parts
  end

  ---------------------------------------------------------------------------------------------------
  -- Events. They are queued while a collection changes and raised once it is whole again. Those of
  -- this client alone have their own queue, so that they never move a confirmed one.

  local function newQueue() return { first = 1, last = 0 } end

  local function push(queue, item)
    queue.last = queue.last + 1
    queue[queue.last] = item
  end

  local function pop(queue)
    local item = queue[queue.first]
    if item then queue[queue.first], queue.first = nil, queue.first + 1 end
    return item
  end

  local players, localSlot = {}, nil
  local confirmedEvents, localEvents = newQueue(), newQueue()

  local function announce(view, key, model, previous, slot)
    if not (model or previous) then return end
    local kind = not previous and "added" or model and "replaced" or "removed"
    for _, handler in ipairs(view.handlers[kind]) do
      push(view.isConfirmed and confirmedEvents or localEvents, function()
        if view.isConfirmed or showsUnconfirmed(handler) then
          handler(key, decode(model or previous), players[slot], decode(model and previous))
        end
      end)
    end
  end

  local function raise(queue)
    for event in pop, queue do event() end
  end

  ---------------------------------------------------------------------------------------------------
  -- The room: this client's end of the network.

  local receivers, awaited = {}, newQueue()

  -- Raises at the line that called the caller. `onEcho` is told whether the write was accepted.
  local function send(name, operation, onEcho)
    local message = "s" .. #name .. ";" .. name .. operation
    local text = string.gsub(message, "[^ -}]", ESCAPED)
    if #text > MESSAGE_BYTES then error("a write takes at most 16 MiB", 3) end
    push(awaited, { message = message, onEcho = onEcho })
    sendPackets(text)
  end

  local function deliver(slot, message)
    local name, at = read(message, 1, 0)
    local receiver = receivers[name]
    if not receiver then return end
    local operation, values, models = string.sub(message, at, at), {}, {}
    at = at + 1
    while at <= #message do
      local value, after = read(message, at, 0)
      if not after then return end
      values[#values + 1], models[#models + 1] = value, string.sub(message, at, after - 1)
      at = after
    end
    local oldest = awaited[awaited.first]
    local own = slot == localSlot and oldest and oldest.message == message and pop(awaited)
    local accepted = receiver(operation, values, models, slot, own)
    if own and own.onEcho then own.onEcho(accepted) end
  end

  local function onPacket()
    local slot = GetPlayerId(GetTriggerPlayer())
    local message = join(slot, BlzGetTriggerSyncData())
    if not message then return end
    deliver(slot, message)
    local events = confirmedEvents
    confirmedEvents = newQueue()
    raise(events)
    raise(localEvents)
  end

  local function onLeave() unfinished[GetPlayerId(GetTriggerPlayer())] = nil end

  -- A handle that is dropped would be freed whenever each client's collector gets to it.
  local handles = {}
  local function keep(handle)
    handles[#handles + 1] = handle
    return handle
  end

  local function connect()
    local packets, leaves = keep(CreateTrigger()), keep(CreateTrigger())
    for slot = 0, GetBJMaxPlayerSlots() - 1 do
      players[slot] = Player(slot)
      keep(BlzTriggerRegisterPlayerSyncEvent(packets, players[slot], PREFIX, false))
      keep(TriggerRegisterPlayerEvent(leaves, players[slot], EVENT_PLAYER_LEAVE))
    end
    keep(TriggerAddAction(packets, onPacket))
    keep(TriggerAddAction(leaves, onLeave))
    localSlot = GetPlayerId(GetLocalPlayer())
  end

  ---------------------------------------------------------------------------------------------------
  -- Views: `count`, `find(key)` and `keys()`, and the handlers of their events.

  local function newView(isConfirmed)
    return { isConfirmed = isConfirmed, count = 0, handlers = { added = {}, replaced = {}, removed = {} } }
  end

  local function newContents(isConfirmed)
    local view, models = newView(isConfirmed), {}
    function view.find(key) return models[key] end
    function view.keys()
      local keys = {}
      for key in next, models do keys[#keys + 1] = key end
      table.sort(keys)
      return keys
    end
    -- A nil model removes the key.
    function view.put(key, model, slot)
      local previous = models[key]
      models[key], view.count = model, view.count + (model and 1 or 0) - (previous and 1 or 0)
      announce(view, key, model, previous, slot)
    end
    return view
  end

  -- Two views of keyed models. The shown one follows the confirmed one, except at keys that have
  -- writes of this client on their way: those will arrive later, and win.
  local function newReplica()
    local replica, onTheirWay = { confirmed = newContents(true), shown = newContents(false) }, {}
    function replica.show(key, model)
      onTheirWay[key] = (onTheirWay[key] or 0) + 1
      replica.shown.put(key, model, localSlot)
    end
    function replica.confirm(key, model, slot, own)
      replica.confirmed.put(key, model, slot)
      if own then
        onTheirWay[key] = onTheirWay[key] > 1 and onTheirWay[key] - 1 or nil
      elseif not onTheirWay[key] then
        replica.shown.put(key, model, slot)
      end
    end
    return replica
  end

  -- The object that a script sees of a view.
  local function expose(view, confirmed)
    local object = {}
    local function readable()
      return (view == confirmed or showsUnconfirmed()) and view or confirmed
    end
    local function walk()
      local source, keys, i = readable(), nil, 0
      return function()
        keys = keys or source.keys()
        while i < #keys do
          i = i + 1
          local model = source.find(keys[i])
          if model then return keys[i], decode(model) end
        end
        return nil
      end
    end
    local function subscriber(name, kind)
      return function(_, handler)
        if type(handler) ~= "function" then error(name .. " takes a function", 2) end
        table.insert(view.handlers[kind], handler)
      end
    end
    local function size() return readable().count end

    function object:get(key) return decode(readable().find(key)) end
    function object:has(key) return readable().find(key) ~= nil end
    function object:entries() return walk() end
    function object:forEach(callback)
      for key, model in walk() do callback(model, key, object) end
    end
    object.onAdded = subscriber("onAdded", "added")
    object.onReplaced = subscriber("onReplaced", "replaced")
    object.onRemoved = subscriber("onRemoved", "removed")
    object.confirmed = view == confirmed and object or expose(confirmed, confirmed)
    return setmetatable(object, {
      __index = function(_, field)
        if field == "size" then return size() end
      end,
      __len = size,
      __pairs = walk,
    })
  end

  ---------------------------------------------------------------------------------------------------
  -- The collections. Each builder gives the script's object and the receiver of its messages.

  local function checkUnsigned(key)
    local whole = type(key) == "number" and math.tointeger(key)
    if not whole or whole < 0 or whole > MAX_INTEGER then
      error("a key or id is a whole number from 0 to 2147483647", 3)
    end
    return whole
  end

  local function buildDictionary(name)
    local replica = newReplica()
    local object = expose(replica.shown, replica.confirmed)
    function object:set(key, value)
      key = checkUnsigned(key)
      local model = encode(value)
      send(name, "S" .. encode(key) .. model)
      replica.show(key, model)
      raise(localEvents)
    end
    function object:remove(key)
      key = checkUnsigned(key)
      send(name, "D" .. encode(key))
      replica.show(key, nil)
      raise(localEvents)
    end
    return object, function(operation, values, models, slot, own)
      if (operation == "S" and #values == 2 or operation == "D" and #values == 1) and isUnsigned(values[1]) then
        replica.confirm(values[1], models[2], slot, own)
      end
    end
  end

  local function buildSet(name)
    local replica, serial = newReplica(), 0
    local object = expose(replica.shown, replica.confirmed)
    function object:add(value)
      local model = encode(value)
      if serial == MAX_SERIAL then error("a player adds at most 67108863 models to a set", 2) end
      send(name, "A" .. encode(serial + 1) .. model)
      serial = serial + 1
      local id = serial << SLOT_BITS | localSlot
      replica.show(id, model)
      raise(localEvents)
      return showsUnconfirmed() and id or 0
    end
    function object:remove(id)
      id = checkUnsigned(id)
      send(name, "X" .. encode(id))
      replica.show(id, nil)
      raise(localEvents)
    end
    return object, function(operation, values, models, slot, own)
      local number = values[1]
      if not isUnsigned(number) then return end
      if operation == "A" and #values == 2 and number >= 1 and number <= MAX_SERIAL then
        replica.confirm(number << SLOT_BITS | slot, models[2], slot, own)
      elseif operation == "X" and #values == 1 then
        replica.confirm(number, nil, slot, own)
      end
    end
  end

  local function newList(isConfirmed)
    local view, models = newView(isConfirmed), {}
    function view.find(index) return models[index] end
    function view.keys()
      local keys = {}
      for index = 1, view.count do keys[index] = index end
      return keys
    end
    function view.insert(index, model, slot)
      table.insert(models, index, model)
      view.count = view.count + 1
      announce(view, index, model, nil, slot)
    end
    return view
  end

  local function buildArray(name)
    local confirmed, shown = newList(true), newList(false)
    local object = expose(shown, confirmed)
    function object:add(value)
      local model = encode(value)
      send(name, "P" .. model)
      shown.insert(shown.count + 1, model, localSlot)
      raise(localEvents)
    end
    return object, function(operation, _, models, slot, own)
      if operation ~= "P" or #models ~= 1 then return end
      confirmed.insert(confirmed.count + 1, models[1], slot)
      if not own then shown.insert(confirmed.count, models[1], slot) end
    end
  end

  local function buildStringKeyDictionary(name)
    -- A key's record, {key, id, version}, outlives its model, so that a stale write stays stale.
    local contents, byKey, byId, version = newContents(true), {}, {}, 0
    local object = expose(contents, contents)

    local function reference(key)
      if type(key) ~= "string" then error("a key is a string", 3) end
      local record = byKey[key]
      return record and encode(record.id) .. encode(record.version) or encode(key) .. encode(0)
    end
    local function answerer(callback)
      if callback == nil then return nil end
      if type(callback) ~= "function" then error("a callback is a function", 3) end
      return function(accepted)
        push(localEvents, function()
          if showsUnconfirmed(callback) then callback(accepted == true) end
        end)
      end
    end
    function object:insert(key, value, callback)
      send(name, "I" .. reference(key) .. encode(value), answerer(callback))
    end
    function object:remove(key, callback) send(name, "R" .. reference(key), answerer(callback)) end
    function object:clear(callback) send(name, "C" .. encode(version), answerer(callback)) end

    local function change(record, model, slot)
      record.version = record.version + 1
      contents.put(record.key, model, slot)
    end
    local function writeKey(key, seenVersion, model, slot)
      local record = byKey[key] or isUnsigned(key) and byId[key]
      if not record and type(key) == "string" and seenVersion == 0 then
        record = { key = key, id = #byId + 1, version = 0 }
        byKey[key], byId[record.id] = record, record
      end
      if not record or record.version ~= seenVersion then return false end
      version = version + 1
      change(record, model, slot)
      return true
    end
    return object, function(operation, values, models, slot)
      if operation == "C" and #values == 1 and isUnsigned(values[1]) and values[1] == version then
        version = version + 1
        for _, key in ipairs(contents.keys()) do change(byKey[key], nil, slot) end
        return true
      end
      return (operation == "I" and #values == 3 or operation == "R" and #values == 2)
        and isUnsigned(values[2]) and writeKey(values[1], values[2], models[3], slot)
    end
  end

  local function define(build)
    local class = { showsUnconfirmed = showsUnconfirmed }
    function class.new(name)
      if type(name) ~= "string" then error("a realtime collection takes a name, as a string", 2) end
      if receivers[name] then error("a realtime collection named '" .. name .. "' exists already", 2) end
      if not localSlot then connect() end
      local object, receiver = build(name)
      receivers[name] = receiver
      return object
    end
    return class
  end

  StringKeyDictionary = define(buildStringKeyDictionary)
  RealtimeDictionary = define(buildDictionary)
  RealtimeSet = define(buildSet)
  RealtimeArray = define(buildArray)
end
-- end of lockstep library: realtime
