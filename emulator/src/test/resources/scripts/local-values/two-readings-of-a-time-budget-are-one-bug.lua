-- expect: desync local-value
function main()
  TimerStart(CreateTimer(), 0.5, true, function()
    local start = os.clock() -- cause
    while os.clock() - start < 0.01 do
      CreateGroup() -- effect
    end
  end)
end
