-- expect: desync local-player
function main()
  if GetLocalPlayer() == Player(0) then -- cause
    ChooseRandomItem(3) -- effect
  end
end
