-- One round of a map's use of SyncedMap: a scoreboard by name and the missiles in flight by number.
-- Each tick changes a few keys, looks some up, and walks both in order. Needs the global SyncedMap.
local names = {}
for i = 1, 200 do names[i] = "unit" .. (i * 7919) % 1009 end

return function()
  local scores, missiles = SyncedMap.new(), SyncedMap.new()
  local total, launched = 0, 0
  local function add(value) total = total + value end
  for tick = 1, 100 do
    for i = 1, 20 do
      local name = names[(tick * 31 + i * 17) % #names + 1]
      scores:set(name, (scores:get(name) or 0) + i)
      launched = launched + 1
      missiles:set(launched * 40503 % 65521, tick + i)
    end
    if tick % 4 == 0 then scores:delete(names[tick]) end
    for id, expiry in pairs(missiles) do
      if expiry <= tick then missiles:delete(id) end
    end
    if scores:has(names[tick]) then total = total + missiles.size end
    scores:forEach(add)
  end
  return total
end
