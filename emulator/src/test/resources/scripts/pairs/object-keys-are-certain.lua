-- expect: desync pairs-order
-- certain
function main()
  local squads = { [{}] = "hfoo", [{}] = "hkni" }
  for _, kind in pairs(squads) do -- cause
    CreateUnit(Player(0), FourCC(kind), 0, 0, 0) -- effect
  end
end
