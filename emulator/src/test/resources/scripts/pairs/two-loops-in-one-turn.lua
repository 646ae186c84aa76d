-- expect: desync pairs-order
local function spawn(kind) CreateUnit(Player(0), FourCC(kind), 0, 0, 0) end -- effect

function main()
  for _, kind in pairs({ a = "hfoo", b = "hkni" }) do spawn(kind) end -- cause
  for _, kind in pairs({ c = "ogru", d = "otau" }) do spawn(kind) end -- cause
end
