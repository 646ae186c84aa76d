-- expect: desync pairs-order
function main()
  local kinds = { a = "hfoo", b = "hkni", c = "hrif" }
  local key, kind = next(kinds) -- cause
  while key do
    CreateUnit(Player(0), FourCC(kind), 0, 0, 0) -- effect
    key, kind = next(kinds, key)
  end
end
