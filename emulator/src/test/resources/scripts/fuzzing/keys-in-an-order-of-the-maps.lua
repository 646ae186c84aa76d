-- expect: reached
function main()
  local code, at = { OSKEY_C, OSKEY_A, OSKEY_A }, 0
  local trigger = CreateTrigger()
  for _, key in ipairs({ OSKEY_A, OSKEY_B, OSKEY_C }) do
    BlzTriggerRegisterPlayerKeyEvent(trigger, Player(0), key, 0, true)
  end
  TriggerAddAction(trigger, function()
    at = BlzGetTriggerPlayerKey() == code[at + 1] and at + 1 or 0
    if at == #code then
      at = 0 -- reached
    end
  end)
end
