-- expect: output
local function at(seconds, action) TimerStart(CreateTimer(), seconds, false, action) end

function main()
  local timer = CreateTimer()
  local function show() print(TimerGetElapsed(timer), TimerGetRemaining(timer)) end
  TimerStart(timer, 10, false, nil)
  at(4, function() PauseTimer(timer) end)
  at(5, show) --> 4.0    6.0
  at(6, function() ResumeTimer(timer) end)
  at(8, show) --> 2.0    4.0
  at(15, show) --> 3.0    7.0
end
