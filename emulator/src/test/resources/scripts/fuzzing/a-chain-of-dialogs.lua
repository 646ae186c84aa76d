-- expect: reached
local function ask(depth)
  local dialog, clicked = DialogCreate(), CreateTrigger()
  DialogAddButton(dialog, "no", 0)
  local yes = DialogAddButton(dialog, "yes", 0)
  TriggerRegisterDialogEvent(clicked, dialog)
  TriggerAddAction(clicked, function()
    if depth == 3 then
      -- reached
    end
    ask(GetClickedButton() == yes and depth + 1 or depth)
  end)
  DialogDisplay(Player(1), dialog, true)
end

function main()
  TimerStart(CreateTimer(), 1, false, function() ask(0) end)
end
