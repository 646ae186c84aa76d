-- Plague Marsh, in sync. The sick are in a SyncedMap, which every client walks in the order in
-- which the units were recruited. lockstep has SyncedMap built in; for the game, put the output of
-- `lockstep lib export synced` in front of this script.

local PLAYERS, SQUAD_SIZE, CURE_PRICE = 3, 4, 50

-- unit -> how many more times the plague strikes it
local sick = SyncedMap.new(function(a, b) return GetUnitUserData(a) - GetUnitUserData(b) end)
local recruited = 0

local function recruit(player)
  local start = GetPlayerStartLocation(player)
  local unit = CreateUnit(player, FourCC("hfoo"), GetStartLocationX(start), GetStartLocationY(start), 270)
  recruited = recruited + 1
  SetUnitUserData(unit, recruited)
  sick:set(unit, 20)
end

local function strike()
  for unit, strikes in pairs(sick) do
    if strikes > 1 then sick:set(unit, strikes - 1) else sick:delete(unit) end
    SetWidgetLife(unit, GetWidgetLife(unit) - GetRandomInt(5, 40))
  end
end

local function cure()
  local player = GetTriggerPlayer()
  local gold = GetPlayerState(player, PLAYER_STATE_RESOURCE_GOLD)
  if gold < CURE_PRICE then
    DisplayTextToPlayer(player, 0, 0, "A remedy costs " .. CURE_PRICE .. " gold.")
    return
  end
  SetPlayerState(player, PLAYER_STATE_RESOURCE_GOLD, gold - CURE_PRICE)
  for unit in pairs(sick) do
    if GetOwningPlayer(unit) == player then sick:delete(unit) end
  end
end

local function replace()
  local fallen = GetTriggerUnit()
  local owner = GetOwningPlayer(fallen)
  sick:delete(fallen)
  TriggerSleepAction(5)
  recruit(owner)
end

function StartPlague()
  local chat, death = CreateTrigger(), CreateTrigger()
  for i = 0, PLAYERS - 1 do
    local player = Player(i)
    if GetPlayerSlotState(player) == PLAYER_SLOT_STATE_PLAYING then
      SetPlayerState(player, PLAYER_STATE_RESOURCE_GOLD, 2 * CURE_PRICE)
      TriggerRegisterPlayerChatEvent(chat, player, "-cure", true)
      TriggerRegisterPlayerUnitEvent(death, player, EVENT_PLAYER_UNIT_DEATH, nil)
      for _ = 1, SQUAD_SIZE do recruit(player) end
    end
  end
  TriggerAddAction(chat, cure)
  TriggerAddAction(death, replace)
  TimerStart(CreateTimer(), 2, true, strike)
  print("The marsh is sick. Type -cure to buy a remedy.")
end

-- The rest is the kind of code that the World Editor writes.

function InitGlobals()
end

function InitCustomPlayerSlots()
  for i = 0, 2 do
    SetPlayerStartLocation(Player(i), i)
    SetPlayerColor(Player(i), ConvertPlayerColor(i))
    SetPlayerRacePreference(Player(i), RACE_PREF_HUMAN)
    SetPlayerRaceSelectable(Player(i), false)
    SetPlayerController(Player(i), MAP_CONTROL_USER)
  end
end

function InitCustomTeams()
  for i = 0, 2 do
    SetPlayerTeam(Player(i), 0)
  end
end

function main()
  SetCameraBounds(-2816.0, -3328.0, 2816.0, 2816.0, -2816.0, 2816.0, 2816.0, -3328.0)
  NewSoundEnvironment("Default")
  SetMapMusic("Music", true, 0)
  InitBlizzard()
  InitGlobals()
  StartPlague()
end

function config()
  SetMapName("Plague Marsh")
  SetMapDescription("Keep your squad alive. Type -cure to buy a remedy.")
  SetPlayers(3)
  SetTeams(1)
  SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)
  DefineStartLocation(0, -1024.0, 0.0)
  DefineStartLocation(1, 0.0, 0.0)
  DefineStartLocation(2, 1024.0, 0.0)
  InitCustomPlayerSlots()
  InitCustomTeams()
end
