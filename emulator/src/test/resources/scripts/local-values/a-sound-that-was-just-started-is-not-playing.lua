-- expect: in-sync
function main()
  local horn = CreateSoundFromLabel("Horn", false, false, false, 0, 0)
  StartSound(horn)
  if GetSoundIsPlaying(horn) then CreateTimer() end
end
