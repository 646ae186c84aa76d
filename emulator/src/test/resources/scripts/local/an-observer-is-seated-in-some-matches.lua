-- expect: desync local-player
function config()
  for slot = 0, 3 do SetPlayerController(Player(slot), MAP_CONTROL_USER) end
end

function main()
  if GetPlayerId(GetLocalPlayer()) < 4 then -- cause
    CreateTimer() -- effect
  end
end
