-- expect: desync local-value
-- doubt
function main()
  TimerStart(CreateTimer(), 1, false, function()
    Preloader("Saves\\hero.pld") -- cause
    local code = BlzGetAbilityTooltip(FourCC("A000"), 0)
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, S2I(code)) -- effect
  end)
end
