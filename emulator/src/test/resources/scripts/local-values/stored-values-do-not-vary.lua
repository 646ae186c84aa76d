-- expect: in-sync
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  local missile = AddSpecialEffect("Missile.mdl", 10, 20)
  BlzSetSpecialEffectZ(missile, 60)
  local horn = CreateSound("Sound\\Horn.flac", false, false, false, 10, 10, "")
  SetSoundDuration(horn, 1200)
  SetCameraField(CAMERA_FIELD_FARZ, 8000, 0)
  SetUnitX(hero, BlzGetLocalSpecialEffectX(missile) + BlzGetLocalSpecialEffectZ(missile))
  SetUnitY(hero, (GetSoundDuration(horn) + GetCameraField(CAMERA_FIELD_FARZ)) / 10)
end
