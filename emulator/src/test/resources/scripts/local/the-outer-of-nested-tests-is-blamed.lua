-- expect: desync local-player
function main()
  if GetLocalPlayer() == Player(1) then -- cause
    if GetPlayerId(GetLocalPlayer()) > 0 then
      CreateTimer() -- effect
    end
  end
end
