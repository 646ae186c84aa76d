-- expect: desync local-value
function main()
  CreateUnit(Player(1), FourCC("hfoo"), 5000, 0, 0)
  if AddLightningEx("DRAL", false, 0, 0, 0, 5000, 0, 0) then CreateTimer() end
  if AddLightning("DRAL", true, -9000, 0, -9000, 100) then CreateTimer() end
  if AddLightningEx("DRAL", true, 0, 0, 0, 5000, 0, 0) then -- cause
    CreateGroup() -- effect
  end
end
