-- expect: desync local-player
-- doubt
function config() SetPlayerController(Player(0), MAP_CONTROL_USER) end

function main()
  SetPlayerState(GetLocalPlayer(), PLAYER_STATE_RESOURCE_GOLD, 5) -- cause -- effect
end
