-- A tower defence of thirty waves, to tell searches apart. Most of it lies behind a vote, minutes of
-- play, upgrades in several steps, or the end of the game. It stays in sync.

local CREEPS = Player(11)
local BUILDER, ARROW, FROST, CANNON = FourCC("hpea"), FourCC("h001"), FourCC("h002"), FourCC("h003")
local SELL, OVERCHARGE = FourCC("A001"), FourCC("A002")
local LAST_WAVE, LANE_LENGTH = 30, 2400

local users, towers, creeps = {}, {}, {}
local game = { stage = "vote", wave = 0, lives = 60, kills = 0, round = 1, toughness = 1, endless = false }
local clock, dialog, buttons = nil, nil, {}

local function tell(text) DisplayTextToForce(GetPlayersAll(), text) end

local function pay(user, amount)
  AdjustPlayerStateBJ(amount, user.player, PLAYER_STATE_RESOURCE_GOLD)
  user.earned = user.earned + amount
  if user.earned >= 5000 and not user.rich then
    user.rich = true
    tell(GetPlayerName(user.player) .. " has earned a bank")
    CreateUnit(user.player, FourCC("h010"), 0, 900, 0)
  end
end

local function userOf(player)
  for _, user in ipairs(users) do
    if user.player == player then return user end
  end
end

local function ask(title, choices)
  DialogClear(dialog)
  DialogSetMessage(dialog, title)
  buttons = {}
  for _, choice in ipairs(choices) do buttons[DialogAddButton(dialog, choice.label, 0)] = choice end
  DialogDisplay(users[1].player, dialog, true)
end

local startWave, chooseMode

local function finish(won)
  game.stage = "over"
  PauseTimer(clock)
  for _, creep in ipairs(creeps) do RemoveUnit(creep.unit) end
  creeps = {}
  table.sort(users, function(a, b) return a.kills > b.kills or (a.kills == b.kills and a.slot < b.slot) end)
  if won then
    tell("Victory! Best defender: " .. GetPlayerName(users[1].player))
    if game.lives == 60 then
      tell("Not one leak")
    elseif game.toughness > 1 then
      tell("A hard game won")
    end
  else
    tell("The gate fell in wave " .. game.wave)
  end
  ask("Again?", {
    { label = "Restart", act = function()
      for _, tower in ipairs(towers) do RemoveUnit(tower.unit) end
      towers = {}
      game.wave, game.lives, game.round = 0, 60, game.round + 1
      if game.round >= 3 then tell("A third game: double bounty") end
      chooseMode()
    end },
    { label = "Go on for ever", act = function()
      game.endless, game.lives, game.stage = true, 20, "build"
      TimerStart(clock, 20, false, startWave)
    end },
  })
end

local TRAITS = {
  [4] = function(creep) creep.speed = creep.speed * 1.5 end,
  [7] = function(creep) creep.flying = true; SetUnitFlyHeight(creep.unit, 200, 0) end,
  [10] = function(creep) creep.boss = true; BlzSetUnitMaxHP(creep.unit, 4000) end,
  [13] = function(creep) creep.regrows = true end,
  [16] = function(creep) creep.splits = true end,
  [19] = function(creep) creep.shield = 3 end,
  [22] = function(creep) creep.thief = true end,
  [26] = function(creep) creep.blinks = true end,
}

local function spawn(along)
  local creep = { unit = CreateUnit(CREEPS, FourCC("ugho"), along - 1200, 0, 0), along = along, speed = 8 }
  creep.life = (20 + 6 * game.wave) * game.toughness
  creeps[#creeps + 1] = creep
  return creep
end

function startWave()
  game.stage, game.wave = "fight", game.wave + 1
  for i = 1, 8 do
    local creep = spawn(-20 * i)
    if TRAITS[game.wave] then TRAITS[game.wave](creep) end
  end
  if game.wave > LAST_WAVE then
    game.toughness = game.toughness + 0.25
    tell("Endless wave " .. game.wave - LAST_WAVE)
  end
end

local function endWave()
  if game.wave == LAST_WAVE and not game.endless then return finish(true) end
  game.stage = "build"
  for _, user in ipairs(users) do
    user.ready = false
    pay(user, 20 + 5 * game.wave)
    if game.wave % 12 == 0 then
      AdjustPlayerStateBJ(1, user.player, PLAYER_STATE_RESOURCE_LUMBER)
      tell("Lumber for a new element")
    end
  end
  TimerStart(clock, 25, false, startWave)
end

local function remove(creep)
  for i, other in ipairs(creeps) do
    if other == creep then table.remove(creeps, i) break end
  end
  if #creeps == 0 and game.stage == "fight" then endWave() end
end

local function leak(creep)
  game.lives = game.lives - (creep.boss and 3 or 1)
  RemoveUnit(creep.unit)
  if creep.thief then
    for _, user in ipairs(users) do pay(user, -15) end
    tell("A thief got away")
  end
  if game.lives <= 0 then return finish(false) end
  if game.lives == 5 then tell("Five lives left!") end
  remove(creep)
end

local function shoot(tower, creep)
  if creep.flying and tower.kind == CANNON then return end
  if creep.shield and creep.shield > 0 then
    creep.shield = creep.shield - 1
    return
  end
  if tower.kind == FROST then
    creep.speed = math.max(3, creep.speed - 1)
  elseif tower.charged then
    tower.charged = false
    creep.life = creep.life - 50
  end
  creep.life, tower.shots = creep.life - 4 * tower.level, tower.shots + 1
  if tower.shots == 400 then
    tower.level = tower.level + 2
    SetUnitScale(tower.unit, 1.4, 1.4, 1.4)
  end
  if creep.life <= 0 then KillUnit(creep.unit) end
end

local function tick()
  for i = #creeps, 1, -1 do
    local creep = creeps[i]
    if creep then
      creep.along = creep.along + creep.speed
      if creep.regrows then creep.life = creep.life + 0.5 end
      if creep.blinks and GetRandomInt(1, 40) == 1 then creep.along = creep.along + 150 end
      SetUnitX(creep.unit, creep.along - 1200)
      if creep.along > LANE_LENGTH then leak(creep) end
    end
  end
  for _, tower in ipairs(towers) do
    if creeps[1] and IsUnitInRange(tower.unit, creeps[1].unit, 700) then shoot(tower, creeps[1]) end
  end
end

local function died()
  for _, creep in ipairs(creeps) do
    if creep.unit == GetTriggerUnit() then
      local user = GetKillingUnit() and userOf(GetOwningPlayer(GetKillingUnit())) or users[1]
      user.kills, game.kills = user.kills + 1, game.kills + 1
      pay(user, game.round >= 3 and 8 or 4)
      if user.kills == 100 then tell(GetPlayerName(user.player) .. " is a slayer") end
      if creep.splits then spawn(creep.along).life = 10 end
      if creep.boss then CreateItem(FourCC("I001"), GetUnitX(creep.unit), 0) end
      return remove(creep)
    end
  end
end

local function begin(toughness)
  game.toughness, game.stage = toughness, "build"
  TimerStart(clock, 30, false, startWave)
end

function chooseMode()
  game.stage = "vote"
  ask("Mode", {
    { label = "Classic", act = function() begin(1) end },
    { label = "Custom", act = function()
      ask("Difficulty", {
        { label = "Easy", act = function() begin(0.5) end },
        { label = "Hard", act = function()
          ask("Handicap", {
            { label = "None", act = function() begin(2) end },
            { label = "Sudden death", act = function() game.lives = 1; begin(2) end },
          })
        end },
      })
    end },
  })
end

local function towerOf(unit)
  for index, tower in ipairs(towers) do
    if tower.unit == unit then return tower, index end
  end
end

local COMMANDS = {
  ready = function(user)
    user.ready = game.stage == "build"
    for _, other in ipairs(users) do
      if not other.ready then return end
    end
    tell("All are ready")
    TimerStart(clock, 3, false, startWave)
  end,
  give = function(user, argument)
    local amount = tonumber(argument) or 0
    TriggerSleepAction(2)
    if amount == 1337 then
      tell("A generous gift")
    elseif amount > 0 and amount <= GetPlayerState(user.player, PLAYER_STATE_RESOURCE_GOLD) then
      pay(user, -math.floor(amount))
      pay(users[1], math.floor(amount))
    end
  end,
  pray = function(user)
    user.prayers = user.prayers + 1
    if user.prayers == 60 then
      game.lives = game.lives + 5
      tell("The gods are worn down")
    end
  end,
}

local function onUnit(event, action)
  local trigger = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(trigger, event)
  TriggerAddAction(trigger, action)
end

function main()
  clock, dialog = CreateTimer(), DialogCreate()
  local chat, click = CreateTrigger(), CreateTrigger()
  for slot = 0, 3 do
    if GetPlayerSlotState(Player(slot)) == PLAYER_SLOT_STATE_PLAYING then
      users[#users + 1] = { player = Player(slot), slot = slot, kills = 0, earned = 0, prayers = 0 }
      CreateUnit(Player(slot), BUILDER, 300 * slot - 450, 300, 0)
      TriggerRegisterPlayerChatEvent(chat, Player(slot), "-", false)
    end
  end
  TriggerAddAction(chat, function()
    local name, argument = GetEventPlayerChatString():match("^%-(%a+) ?(.*)")
    if COMMANDS[name] then COMMANDS[name](userOf(GetTriggerPlayer()), argument) end
  end)
  TriggerRegisterDialogEvent(click, dialog)
  TriggerAddAction(click, function() buttons[GetClickedButton()].act() end)
  onUnit(EVENT_PLAYER_UNIT_DEATH, died)
  onUnit(EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, function()
    local kind = GetUnitTypeId(GetTriggerUnit())
    if kind == ARROW or kind == FROST or kind == CANNON then
      towers[#towers + 1] = { unit = GetTriggerUnit(), kind = kind, level = 1, shots = 0 }
    end
  end)
  onUnit(EVENT_PLAYER_UNIT_SPELL_EFFECT, function()
    local tower, index = towerOf(GetTriggerUnit())
    if tower and GetSpellAbilityId() == SELL then
      table.remove(towers, index)
      RemoveUnit(tower.unit)
    elseif tower and GetSpellAbilityId() == OVERCHARGE then
      tower.charged, tower.level = true, tower.level + 1
      if tower.level >= 25 and game.wave >= 15 then tell("A tower has become legendary") end
    end
  end)
  TimerStart(CreateTimer(), 0.1, true, tick)
  TimerStart(CreateTimer(), 1, false, chooseMode)
end
