-- Times the functions in the list WORKLOADS, which the benchmark puts in front. They take turns, so
-- that a JIT compiler has seen them all. After each turn it prints the result and the seconds per
-- call, and waits for a line of input. On lockstep's runtime, which has no io, print does that.

local PASSES, SLICE_SECONDS = 30, 0.1

for _ = 1, PASSES do
  for _, work in ipairs(WORKLOADS) do
    local start, calls, result = os.clock(), 0, nil
    repeat
      result = work()
      calls = calls + 1
    until os.clock() - start >= SLICE_SECONDS
    print(result, string.format("%.7f", (os.clock() - start) / calls))
    if io then
      io.stdout:flush()
      io.read()
    end
  end
end
