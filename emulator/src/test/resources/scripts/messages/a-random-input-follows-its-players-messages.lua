-- expect: in-sync
-- Each button is shown as its player's value is sent, so a click on it must come after the value.
function main()
  local cache, round, clicked = InitGameCache("c.w3v"), 0, CreateTrigger()
  local dialog, keys = DialogCreate(), {}
  TriggerRegisterDialogEvent(clicked, dialog)
  TimerStart(CreateTimer(), 0.4, true, function()
    round = round + 1
    if GetLocalPlayer() == Player(0) then
      StoreBoolean(cache, "m", I2S(round), true)
      SyncStoredBoolean(cache, "m", I2S(round))
    end
    DialogClear(dialog)
    keys[DialogAddButton(dialog, "Go", 0)] = I2S(round)
    DialogDisplay(Player(0), dialog, true)
  end)
  TriggerAddAction(clicked, function()
    if GetStoredBoolean(cache, "m", keys[GetClickedButton()]) then CreateTimer() end
  end)
end
