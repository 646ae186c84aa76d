-- expect: desync handle-id
function main()
  local marks = InitHashtable()
  TimerStart(CreateTimer(), 0.5, true, function()
    local spot = Location(0, 0)
    local id = GetHandleId(spot) -- cause
    if LoadBoolean(marks, id, 0) then CreateItem(FourCC("ratf"), 0, 0) end -- effect
    SaveBoolean(marks, id, 0, true)
    RemoveLocation(spot)
  end)
end
