-- expect: desync local-value
local function now() return os.clock() end -- cause
function main()
  local timer, start = CreateTimer(), now()
  TimerStart(timer, 1, true, function()
    if now() - start >= 10 then PauseTimer(timer) end -- effect
  end)
end
