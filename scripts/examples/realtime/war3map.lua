-- A war council: players claim heroes, vote on which gate to storm, ping the map and draw a plan.
--
--   -claim NAME, -release   StringKeyDictionary: of two claims to one hero, exactly one wins
--   -vote north|south       RealtimeDictionary: a player's last vote counts
--   P                       RealtimeSet: pings where the player's own camera looks
--   mouse clicks            RealtimeArray: a trail of marks that the heroes then follow
--
-- Each write is made on one client, and may hold what only that client knows. The game changes only
-- in the events of confirmed views. To play this in the game, paste the output of
-- `lockstep lib export realtime` in front.

local SEATS = 4
local HEROES = { paladin = "Hpal", archmage = "Hamg", blademaster = "Obla", farseer = "Ofar" }
local GATES = { north = 2048, south = -2048 }

local claims, votes, pings, plan
local heroes = {} -- by player id

local function tell(text)
  DisplayTextToPlayer(GetLocalPlayer(), 0, 0, text)
end

-- Runs `action` on the client of the player who caused the event, and on no other.
local function onOwnClient(register, action)
  local trigger = CreateTrigger()
  for slot = 0, SEATS - 1 do register(trigger, Player(slot)) end
  TriggerAddAction(trigger, function()
    if GetTriggerPlayer() == GetLocalPlayer() then action(GetPlayerId(GetTriggerPlayer())) end
  end)
end

local function onCommand(command, action)
  onOwnClient(function(trigger, player)
    TriggerRegisterPlayerChatEvent(trigger, player, command, false)
  end, function(slot)
    action(slot, string.match(GetEventPlayerChatString(), " (.+)"))
  end)
end

local function orderHeroes(x, y)
  for slot = 0, SEATS - 1 do
    if heroes[slot] then IssuePointOrder(heroes[slot], "attack", x, y) end
  end
end

local function setUpClaims()
  claims = StringKeyDictionary.new("claims")
  onCommand("-claim", function(slot, name)
    if not HEROES[name] or claims:has(name) or heroes[slot] then
      tell("You cannot claim that hero.")
      return
    end
    claims:insert(name, slot, function(accepted)
      -- Only the writer gets here, so this may show a message but not make a unit.
      if not accepted then tell("Somebody was quicker.") end
    end)
  end)
  onCommand("-release", function(slot)
    for name, owner in pairs(claims) do
      if owner == slot then claims:remove(name) end
    end
  end)

  local units = {} -- by hero name
  claims:onAdded(function(name, slot, writer)
    units[name] = CreateUnit(writer, FourCC(HEROES[name]), slot * 128, 0, 270)
    heroes[slot] = units[name]
  end)
  claims:onRemoved(function(name, slot)
    RemoveUnit(units[name])
    units[name], heroes[slot] = nil, nil
  end)
end

local function setUpVotes()
  votes = RealtimeDictionary.new("votes")
  onCommand("-vote", function(slot, gate)
    if GATES[gate] then votes:set(slot, gate) end
  end)
  TimerStart(CreateTimer(), 10, true, function()
    local northLead = 0
    for _, gate in pairs(votes.confirmed) do
      northLead = northLead + (gate == "north" and 1 or -1)
    end
    if northLead ~= 0 then orderHeroes(0, northLead > 0 and GATES.north or GATES.south) end
  end)
end

local function setUpPings()
  pings = RealtimeSet.new("pings")
  local ownPing
  onOwnClient(function(trigger, player)
    BlzTriggerRegisterPlayerKeyEvent(trigger, player, OSKEY_P, 0, true)
  end, function()
    if ownPing then pings:remove(ownPing) end
    ownPing = pings:add({ x = GetCameraTargetPositionX(), y = GetCameraTargetPositionY() })
  end)

  -- The minimap answers at once. The beacon is an agent, so it waits until all clients know of it.
  pings:onAdded(function(_, ping) PingMinimap(ping.x, ping.y, 2) end)
  local beacons = {} -- by ping id
  pings.confirmed:onAdded(function(id, ping)
    beacons[id] = AddSpecialEffect("Abilities\\Spells\\Other\\TalkToMe\\TalkToMe.mdl", ping.x, ping.y)
  end)
  pings.confirmed:onRemoved(function(id)
    DestroyEffect(beacons[id])
    beacons[id] = nil
  end)
end

local function setUpPlan()
  plan = RealtimeArray.new("plan")
  onOwnClient(function(trigger, player)
    TriggerRegisterPlayerEvent(trigger, player, EVENT_PLAYER_MOUSE_DOWN)
  end, function()
    plan:add({ x = BlzGetTriggerPlayerMouseX(), y = BlzGetTriggerPlayerMouseY() })
  end)

  -- Text tags are not agents, so each client may draw a mark as soon as it hears of it.
  plan:onAdded(function(_, mark)
    local tag = CreateTextTag()
    SetTextTagText(tag, "x", 0.03)
    SetTextTagPos(tag, mark.x, mark.y, 0)
  end)
  local reached = 0
  TimerStart(CreateTimer(), 3, true, function()
    local mark = plan.confirmed:get(reached + 1)
    if mark then
      reached = reached + 1
      orderHeroes(mark.x, mark.y)
    end
  end)
end

function main()
  SetCameraBounds(-3328, -3584, 3328, 3072, -3328, 3072, 3328, -3584)
  InitBlizzard()
  -- Mouse events that are registered before the game starts can crash it.
  TimerStart(CreateTimer(), 0, false, function()
    setUpClaims()
    setUpVotes()
    setUpPings()
    setUpPlan()
  end)
end

function config()
  SetMapName("War Council")
  SetPlayers(SEATS)
  SetTeams(1)
  SetGamePlacement(MAP_PLACEMENT_USE_MAP_SETTINGS)
  for slot = 0, SEATS - 1 do
    DefineStartLocation(slot, slot * 128, 0)
    SetPlayerStartLocation(Player(slot), slot)
    SetPlayerColor(Player(slot), ConvertPlayerColor(slot))
    SetPlayerRacePreference(Player(slot), RACE_PREF_HUMAN)
    SetPlayerController(Player(slot), MAP_CONTROL_USER)
    SetPlayerTeam(Player(slot), 0)
  end
end
