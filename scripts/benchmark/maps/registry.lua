-- Once a second, replaces a tenth of a table's keys and walks it in each client's own order. The
-- benchmark puts the global SIZE in front.

local registry, newest = {}, 0

local function add()
  newest = newest + 1
  registry[newest * 7] = newest
end

local function churn()
  for _ = 1, SIZE // 10 do
    registry[(newest - SIZE + 1) * 7] = nil
    add()
  end
  local count = 0
  for _ in pairs(registry) do count = count + 1 end
  assert(count == SIZE)
end

function main()
  for _ = 1, SIZE do add() end
  TimerStart(CreateTimer(), 1, true, churn)
end
