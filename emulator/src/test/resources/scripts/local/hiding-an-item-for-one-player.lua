-- expect: desync local-player
function main()
  local item = CreateItem(FourCC("ratf"), 0, 0)
  if GetLocalPlayer() == Player(1) then -- cause
    SetItemVisible(item, false) -- effect
  end
end
