-- A hero arena, to tell searches apart. Its duels, bosses, recipes, streaks and rematch take many
-- minutes of play or many steps. It stays in sync.

local MONSTERS = Player(11)
local CLASSES = { FourCC("Hpal"), FourCC("Hamg"), FourCC("Obla") }
local NOVA, LEAP, CURSE = FourCC("A010"), FourCC("A011"), FourCC("A012")
local RECIPES = {
  { FourCC("I001"), FourCC("I002"), makes = FourCC("I010") },
  { FourCC("I010"), FourCC("I003"), makes = FourCC("I011") },
  { FourCC("I011"), FourCC("I004"), makes = FourCC("I012") },
}
local KILLS_TO_WIN = 60

local users, byHero = {}, {}
local arena = { stage = "pick", minute = 0, match = 1, bosses = 0 }
local boss, duel, vote

local function tell(text) DisplayTextToForce(GetPlayersAll(), text) end
local function pay(user, gold) AdjustPlayerStateBJ(gold, user.player, PLAYER_STATE_RESOURCE_GOLD) end
local function after(seconds, action)
  TimerStart(CreateTimer(), seconds, false, function()
    DestroyTimer(GetExpiredTimer())
    action()
  end)
end

local function all(test)
  for _, user in ipairs(users) do
    if not test(user) then return false end
  end
  return true
end

local function pick(user, class)
  if user.hero or not CLASSES[class] then return end
  user.hero, user.class = CreateUnit(user.player, CLASSES[class], 200 * user.slot, 0, 0), class
  byHero[user.hero] = user
  if all(function(other) return other.hero end) then
    arena.stage = "fight"
    if all(function(other) return other.class == class end) then tell("A mirror match") end
  end
end

local function endDuel(winner)
  if winner then
    winner.duels = winner.duels + 1
    pay(winner, 300)
    if winner.duels == 3 then
      tell(GetPlayerName(winner.player) .. " is the champion")
      UnitAddItemById(winner.hero, FourCC("I020"))
    end
  else
    tell("The duel is a draw")
  end
  duel = nil
end

local function startDuel()
  local this = { users[1], users[2] }
  duel = this
  for i, user in ipairs(this) do SetUnitPosition(user.hero, 1500 + 200 * i, 1500) end
  after(40, function()
    if duel == this then endDuel(nil) end
  end)
end

local BOSS_PHASES = {
  function() tell("The boss calls its brood") for i = 1, 4 do CreateUnit(MONSTERS, FourCC("nspd"), 50 * i, 900, 0) end end,
  function() tell("The boss hardens") BlzSetUnitArmor(boss.unit, 20) end,
  function() tell("The boss is enraged") SetUnitMoveSpeed(boss.unit, 500) end,
}

local EVENTS = {
  [6] = function() tell("A rune appears") CreateItem(FourCC("I030"), 0, 0) end,
  [12] = function() tell("Night falls") SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0) end,
  [18] = function() tell("The merchant has come") CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), FourCC("ngme"), 0, -900, 0) end,
  [25] = function()
    tell("Sudden death")
    arena.sudden = true
    for _, user in ipairs(users) do SetHeroLevel(user.hero, 10, false) end
  end,
}

local function eachMinute()
  if arena.stage ~= "fight" then return end
  arena.minute = arena.minute + 1
  if EVENTS[arena.minute] then EVENTS[arena.minute]() end
  if arena.minute % 4 == 0 and #users > 1 then startDuel() end
  if arena.minute % 7 == 0 and not boss then
    boss = { unit = CreateUnit(MONSTERS, FourCC("nmam"), 0, 1000, 0), hits = 0 }
  end
  for _, user in ipairs(users) do pay(user, 50) end
end

local function win(user)
  arena.stage = "over"
  tell(GetPlayerName(user.player) .. " wins")
  if user.deaths == 0 then tell("Untouched!") end
  if arena.match > 1 and arena.champion == user then tell("The title is defended") end
  arena.champion = user
end

local STREAKS = { [3] = "a spree", [6] = "a rampage", [10] = "a legend" }

local function heroDied(victim, killer)
  victim.deaths = victim.deaths + 1
  if victim.streak >= 6 and killer then
    tell("A streak is ended")
    pay(killer, 50 * victim.streak)
  end
  victim.streak = 0
  if duel and (duel[1] == victim or duel[2] == victim) then endDuel(duel[1] == victim and duel[2] or duel[1]) end
  after(arena.sudden and 30 or 8, function() ReviveHero(victim.hero, 0, 0, false) end)
  if victim.deaths == 20 then
    tell("A consolation prize")
    UnitAddItemById(victim.hero, FourCC("I021"))
  end
  if not killer or killer == victim or arena.stage ~= "fight" then return end
  killer.kills, killer.streak = killer.kills + 1, killer.streak + 1
  if STREAKS[killer.streak] then tell(GetPlayerName(killer.player) .. " is on " .. STREAKS[killer.streak]) end
  if killer.lastVictim == victim then
    killer.grudge = killer.grudge + 1
    if killer.grudge == 5 then tell("A rivalry") end
  end
  killer.lastVictim = victim
  if killer.kills >= KILLS_TO_WIN or (arena.sudden and killer.kills >= 10) then win(killer) end
end

local function died()
  local unit, killer = GetTriggerUnit(), byHero[GetKillingUnit() or false]
  if byHero[unit] then
    heroDied(byHero[unit], killer)
  elseif boss and unit == boss.unit then
    boss, arena.bosses = nil, arena.bosses + 1
    if killer then pay(killer, 500) end
    if arena.bosses == 3 then
      tell("The lair is open")
      CreateDestructable(FourCC("LTg1"), 0, 1200, 0, 1, 0)
    end
  end
end

local function damaged()
  if boss and GetTriggerUnit() == boss.unit then
    boss.hits = boss.hits + 1
    if boss.hits % 8 == 0 and BOSS_PHASES[boss.hits // 8] then BOSS_PHASES[boss.hits // 8]() end
  end
  local user = byHero[GetTriggerUnit()]
  if user and user.cursed then
    user.cursed = false
    BlzSetEventDamage(2 * GetEventDamage())
  end
end

local function cast()
  local user, spell = byHero[GetTriggerUnit()], GetSpellAbilityId()
  if not user then return end
  if spell == NOVA then
    user.novas = user.novas + 1
    if user.novas >= 40 and GetHeroLevel(user.hero) >= 6 then
      user.novas = 0
      DestroyEffect(AddSpecialEffect("supernova.mdl", GetUnitX(user.hero), GetUnitY(user.hero)))
    end
  elseif spell == LEAP then
    user.leap = 12
  elseif spell == CURSE and byHero[GetSpellTargetUnit() or false] then
    byHero[GetSpellTargetUnit()].cursed = true
    if user.leap > 0 and duel then tell("A curse in mid-leap") end
  end
end

local function combine()
  local hero = GetTriggerUnit()
  for tier, recipe in ipairs(RECIPES) do
    local first, second = GetItemOfTypeFromUnitBJ(hero, recipe[1]), GetItemOfTypeFromUnitBJ(hero, recipe[2])
    if first and second then
      RemoveItem(first)
      RemoveItem(second)
      if tier == #RECIPES then tell("An artefact is forged") end
      return UnitAddItemById(hero, recipe.makes)
    end
  end
end

local function rematch()
  arena.stage, arena.minute, arena.match, arena.sudden = "fight", 0, arena.match + 1, false
  for _, user in ipairs(users) do
    user.kills, user.deaths, user.streak = 0, 0, 0
    SetHeroLevel(user.hero, 1, false)
  end
  tell("Match " .. arena.match)
end

local function command(user, text)
  local name, argument = text:match("^%-(%a+) ?(.*)")
  if name == "pick" then
    pick(user, tonumber(argument))
  elseif name == "rematch" and arena.stage == "over" and not vote then
    vote = {}
    after(15, function() vote = nil end)
  elseif name == "yes" and vote then
    vote[user] = true
    if all(function(other) return vote[other] end) then
      vote = nil
      rematch()
    end
  elseif name == "bet" and duel then
    local this = duel
    TriggerSleepAction(3)
    if argument == "draw" and duel == this then pay(user, 25) end
  end
end

local function fly()
  for _, user in ipairs(users) do
    if user.leap > 0 then
      user.leap = user.leap - 1
      SetUnitX(user.hero, GetUnitX(user.hero) % 2000 + 20)
    end
  end
end

local function onUnit(event, action)
  local trigger = CreateTrigger()
  TriggerRegisterAnyUnitEventBJ(trigger, event)
  TriggerAddAction(trigger, action)
end

function main()
  for slot = 0, 3 do
    if GetPlayerSlotState(Player(slot)) == PLAYER_SLOT_STATE_PLAYING then
      local user = { player = Player(slot), slot = slot, kills = 0, deaths = 0, streak = 0 }
      user.duels, user.grudge, user.novas, user.leap = 0, 0, 0, 0
      users[#users + 1] = user
      local chat = CreateTrigger()
      TriggerRegisterPlayerChatEvent(chat, user.player, "-", false)
      TriggerAddAction(chat, function() command(user, GetEventPlayerChatString()) end)
    end
  end
  after(45, function()
    for _, user in ipairs(users) do pick(user, GetRandomInt(1, #CLASSES)) end
  end)
  onUnit(EVENT_PLAYER_UNIT_DEATH, died)
  onUnit(EVENT_PLAYER_UNIT_DAMAGED, damaged)
  onUnit(EVENT_PLAYER_UNIT_SPELL_EFFECT, cast)
  onUnit(EVENT_PLAYER_UNIT_PICKUP_ITEM, combine)
  TimerStart(CreateTimer(), 60, true, eachMinute)
  TimerStart(CreateTimer(), 0.05, true, fly)
end
