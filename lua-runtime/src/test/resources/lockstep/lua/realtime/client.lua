-- One client of the tests' lobby: the natives that the collections use, and ways to look at them.
-- A player is a table, {slot}. There is no timer and no random generator, so using one fails.
local localSlot, transmit = ...
math.random = nil

local players, registrations, event = {}, {}, nil
for slot = 0, 27 do players[slot] = { slot = slot } end

handles = 0
local function born(handle)
  handles = handles + 1
  return handle
end

EVENT_PLAYER_LEAVE = "leave"
function GetBJMaxPlayerSlots() return 28 end
function Player(slot) return players[slot] end
function GetPlayerId(player) return player.slot end
function GetLocalPlayer() return players[localSlot] end
function GetTriggerPlayer() return event.player end
function BlzGetTriggerSyncData() return event.data end
function CreateTrigger() return born({}) end
function TriggerAddAction(trigger, action) trigger.action = born(action) end
function TriggerRegisterPlayerEvent(trigger, player, kind) registrations[kind .. player.slot] = born(trigger) end
BlzTriggerRegisterPlayerSyncEvent = TriggerRegisterPlayerEvent
BlzSendSyncData = transmit

function fire(kind, slot, data)
  event = { player = players[slot], data = data }
  registrations[kind .. slot].action()
end

function show(value)
  if type(value) == "string" then return string.format("%q", value) end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do parts[#parts + 1] = show(key) .. "=" .. show(item) end
  -- A view's order is under test; a model's is not.
  if not getmetatable(value) then table.sort(parts) end
  return "{" .. table.concat(parts, " ") .. "}"
end

-- Gives a function that returns the view's events since it was last called.
function record(view)
  local events = {}
  for _, name in ipairs({ "Added", "Replaced", "Removed" }) do
    view["on" .. name](view, function(key, model, writer, previous)
      events[#events + 1] = name .. " " .. show(key) .. "=" .. show(model) .. " by " .. writer.slot
        .. (previous == nil and "" or " was " .. show(previous))
    end)
  end
  return function()
    local text = table.concat(events, ", ")
    events = {}
    return text
  end
end

answers = {}
function answer(accepted) answers[#answers + 1] = tostring(accepted) end

function createCollections()
  claims, votes = StringKeyDictionary.new("claims"), RealtimeDictionary.new("votes")
  pings, strokes = RealtimeSet.new("pings"), RealtimeArray.new("strokes")
end

function confirmedContents()
  return show(claims) .. show(votes.confirmed) .. show(pings.confirmed) .. show(strokes.confirmed)
end

function shownContents() return show(claims) .. show(votes) .. show(pings) .. show(strokes) end
