-- expect: suspect local-value
local cheating = false

function EnableCheats() cheating = true end

function main()
  TimerStart(CreateTimer(), 1, false, function()
    if cheating then SetRandomSeed(os.time()) end -- assumed -- cause -- effect
  end)
end
