-- expect: in-sync
function main()
  local marks = InitHashtable()
  TimerStart(CreateTimer(), 0.5, true, function()
    local spot = Location(0, 0)
    local id = GetHandleId(spot)
    if LoadBoolean(marks, id, 0) then CreateItem(FourCC("ratf"), 0, 0) end
    SaveBoolean(marks, id, 0, true)
    SaveLocationHandle(marks, id, 1, spot)
    RemoveLocation(spot)
  end)
end
