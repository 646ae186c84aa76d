-- expect: desync gc-timing
local point = Location(0, 0) -- cause -- effect

function main()
  point = Location(1, 1)
end
