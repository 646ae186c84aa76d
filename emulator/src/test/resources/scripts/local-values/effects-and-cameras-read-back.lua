-- expect: output
function main()
  local effect = AddSpecialEffect("Missile.mdl", 10, 20)
  BlzSetSpecialEffectY(effect, 5)
  print(BlzGetLocalSpecialEffectX(effect) + BlzGetLocalSpecialEffectY(effect)) --> 15.0
  local attached = AddSpecialEffectTarget("Aura.mdl", CreateUnit(Player(0), FourCC("hfoo"), 64, 64, 0), "origin")
  BlzSetSpecialEffectX(attached, 5)
  print(BlzGetLocalSpecialEffectX(attached)) --> 0.0
  SetCameraBounds(-100, -200, 300, 400, -100, 400, 300, -200)
  print(GetCameraBoundMinY() .. " " .. GetCameraBoundMaxX()) --> -200.0 300.0
  print(CameraSetupGetField(CreateCameraSetup(), CAMERA_FIELD_ANGLE_OF_ATTACK)) --> 304.0
end
