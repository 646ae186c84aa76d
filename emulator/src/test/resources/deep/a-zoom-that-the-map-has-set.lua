-- The overview sets a distance that no player can scroll to, and some players then scroll.
function main()
  SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 6000, 0)
  TimerStart(CreateTimer(), 5, true, function()
    if GetCameraField(CAMERA_FIELD_TARGET_DISTANCE) > 5000 then CreateTimer() end -- cause
  end)
end
