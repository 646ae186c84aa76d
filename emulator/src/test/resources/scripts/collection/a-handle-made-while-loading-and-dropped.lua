-- expect: desync gc-timing
local point = Location(0, 0) -- cause

function main()
  point = Location(1, 1)
end
