-- Times the functions in the list WORKLOADS, which the benchmark puts in front. They take turns, so
-- that a JIT compiler has seen them all. Prints each one's result and its best seconds per call.

local PASSES, SLICE_SECONDS = 20, 0.15

local best, results = {}, {}
for _ = 1, PASSES do
  for i, work in ipairs(WORKLOADS) do
    local start, calls = os.clock(), 0
    repeat
      results[i] = work()
      calls = calls + 1
    until os.clock() - start >= SLICE_SECONDS
    best[i] = math.min(best[i] or math.huge, (os.clock() - start) / calls)
  end
end
for i = 1, #WORKLOADS do print(results[i], string.format("%.7f", best[i])) end
