-- expect: desync local-value
function main()
  local function pay(name) SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, StringHash(name) & 0xFFFF) end -- effect
  SetPlayerName(Player(9), "The Horde")
  pay(GetPlayerName(Player(0)) .. GetPlayerName(Player(9)))
  TimerStart(CreateTimer(), 1, false, function()
    pay(GetPlayerName(Player(10))) -- cause
  end)
end
