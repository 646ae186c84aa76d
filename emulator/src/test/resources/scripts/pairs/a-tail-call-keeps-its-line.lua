-- expect: desync pairs-order
local function finish(unit)
  return KillUnit(unit) -- effect
end

function main()
  local units = { [CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)] = true, [CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)] = true }
  finish((next(units))) -- cause
end
