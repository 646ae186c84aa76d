-- expect: desync pairs-order
function main()
  local copy = {}
  for name, kind in pairs({ a = "hfoo", b = "hkni", c = "hrif" }) do copy[name] = kind end
  for _, kind in pairs(copy) do -- cause
    CreateUnit(Player(0), FourCC(kind), 0, 0, 0) -- effect
  end
end
