-- expect: desync local-value local-player
function main()
  Preloader("Saves\\colours.pld") -- cause
  local saved = BlzGetAbilityTooltip(FourCC("A000"), 0)
  if saved:match("^%d+$") then print(saved:match(",(.*)"):upper()) end -- error
  CreateGroup() -- effect
  CreateForce()
  TimerStart(CreateTimer(), 5, false, function()
    if GetLocalPlayer() == Player(2) then CreateTimer() end -- cause -- effect
  end)
end
