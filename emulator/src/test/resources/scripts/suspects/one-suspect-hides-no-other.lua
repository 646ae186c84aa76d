-- expect: suspect local-player local-value
local function guess(number) return StringHash(GetPlayerName(Player(number))) end

local function first()
  if guess(0) == 11 then CreateUnit(GetLocalPlayer(), FourCC("hfoo"), 0, 0, 0) end -- assumed -- cause -- effect
end
local function second()
  if guess(1) == 12 then SetRandomSeed(os.time()) end -- assumed -- cause -- effect
end
local function third()
  if guess(2) == 13 then -- assumed
    TriggerSleepAction(20)
    if GetLocalPlayer() == Player(1) then CreateGroup() end -- cause -- effect
  end
end

function main()
  for _, action in ipairs({ first, second, third }) do
    local trigger = CreateTrigger()
    TriggerRegisterTimerEvent(trigger, 1, false)
    TriggerAddAction(trigger, action)
  end
end
