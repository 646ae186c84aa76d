-- expect: desync pairs-order
-- certain
local function spawn(kinds)
  for _, kind in pairs(kinds) do -- cause
    CreateUnit(Player(0), FourCC(kind), 0, 0, 0) -- effect
  end
end

function main()
  spawn({ a = "hfoo", b = "hkni" })
  TimerStart(CreateTimer(), 3, false, function() spawn({ [Player(0)] = "hfoo", [Player(1)] = "hkni" }) end)
end
