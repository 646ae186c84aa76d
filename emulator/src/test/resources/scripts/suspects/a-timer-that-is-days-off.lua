-- expect: suspect local-value
function main()
  TimerStart(CreateTimer(), 400000, false, function() -- assumed
    SetRandomSeed(os.time()) -- cause -- effect
  end)
end
