-- expect: output
function main()
  print(BlzChangeMinimapTerrainTex("map.blp"), SaveGameCache(InitGameCache("c.w3v"))) --> true    true
  print(ReloadGameCachesFromDisk(), CopySaveGame("a", "b")) --> true    true
  print(SetSoundFacialAnimationLabel(CreateSoundFromLabel("a", false, false, false, 0, 0), "b")) --> true
  print(SaveGameCache(nil), IsNoVictoryCheat()) --> false    false
end
