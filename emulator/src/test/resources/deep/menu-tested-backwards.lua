-- Four pages of four buttons are shown once, and the last answer is tested first.
local answers, numbers, dialog = {}, {}, nil

local function show()
  DialogClear(dialog)
  for number = 1, 4 do numbers[DialogAddButton(dialog, "Choice " .. number, 0)] = number end
  DialogDisplay(Player(0), dialog, true)
end

function main()
  dialog = DialogCreate()
  local click = CreateTrigger()
  TriggerRegisterDialogEvent(click, dialog)
  TriggerAddAction(click, function()
    table.insert(answers, numbers[GetClickedButton()])
    if #answers < 4 then
      show()
    elseif answers[4] == 2 and answers[3] == 4 and answers[2] == 1 and answers[1] == 3 then
      if GetLocalPlayer() == Player(0) then CreateTimer() end -- cause
    end
  end)
  TimerStart(CreateTimer(), 0.5, false, show)
end
