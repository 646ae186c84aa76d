-- expect: desync local-player
-- doubt
function main()
  local item = CreateItem(FourCC("I000"), 0, 0)
  SetItemVisible(item, GetLocalPlayer() == Player(0)) -- cause -- effect
end
