-- expect: desync local-player
function main()
  local area = Rect(0, 0, 64, 64)
  if GetLocalPlayer() == Player(0) then -- cause
    GetRectCenter(area) -- effect
  end
end
