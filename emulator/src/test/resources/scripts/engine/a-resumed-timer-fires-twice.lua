-- expect: output
function main()
  local clock, timer = CreateTimer(), CreateTimer()
  TimerStart(clock, 100, false, nil)
  TimerStart(timer, 4, true, function() print(TimerGetElapsed(clock), TimerGetRemaining(timer)) end)
  TimerStart(CreateTimer(), 1, false, function()
    PauseTimer(timer)
    print(TimerGetRemaining(timer), TimerGetElapsed(timer)) --> 3.0    1.0
  end)
  TimerStart(CreateTimer(), 2, false, function() ResumeTimer(timer) end)
end
--> 5.0    0.0
--> 9.0    0.0
