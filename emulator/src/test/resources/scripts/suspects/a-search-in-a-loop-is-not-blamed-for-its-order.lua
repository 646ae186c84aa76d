-- expect: in-sync
local byUnit = {}

local function onUse()
  local wanted = StringHash(GetEventPlayerChatString())
  for unit, entry in pairs(byUnit) do
    if entry.codes[wanted] then KillUnit(unit) end
  end
end

function main()
  for i = 1, 6 do byUnit[CreateUnit(Player(0), FourCC("hfoo"), i, 0, 0)] = { codes = { [i] = true } } end
  local typed = CreateTrigger()
  for slot = 0, 2 do TriggerRegisterPlayerChatEvent(typed, Player(slot), "-use ", false) end
  TriggerAddAction(typed, onUse)
end
