-- Twenty minutes of war end in a victory screen, and the second game has the bug.
local games, dialog, again = 0, nil, nil

local function begin()
  games = games + 1
  if games > 1 then
    if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
  end
  local minutes = 0
  TimerStart(CreateTimer(), 60, true, function()
    minutes = minutes + 1
    if minutes == 20 then
      DestroyTimer(GetExpiredTimer())
      for slot = 0, 3 do DialogDisplay(Player(slot), dialog, true) end
    end
  end)
end

function main()
  dialog = DialogCreate()
  DialogAddButton(dialog, "Stay", 0)
  again = DialogAddButton(dialog, "Play again", 0)
  local click = CreateTrigger()
  TriggerRegisterDialogButtonEvent(click, again)
  TriggerAddAction(click, begin)
  local hero, angle = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0), 0
  TimerStart(CreateTimer(), 0.05, true, function()
    angle = angle + 0.1
    SetUnitX(hero, 100 * math.cos(angle))
  end)
  begin()
end
