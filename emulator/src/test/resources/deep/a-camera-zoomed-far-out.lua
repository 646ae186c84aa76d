-- Far cameras get fewer particles, and the timer that removes them is made only for those.
function main()
  TimerStart(CreateTimer(), 5, true, function()
    if GetCameraField(CAMERA_FIELD_TARGET_DISTANCE) > 2900 then CreateTimer() end -- cause
  end)
end
