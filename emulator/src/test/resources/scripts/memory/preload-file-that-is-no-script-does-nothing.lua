-- expect: output
function main()
  BlzSetAbilityTooltip(FourCC("Amls"), "kept", 0)
  Preload("\" )\ncall BlzSetAbilityTooltip('Amls', \"changed\", 0)\n//! beginusercode\n(")
  PreloadGenEnd("broken.txt")
  Preloader("broken.txt")
  print(BlzGetAbilityTooltip(FourCC("Amls"), 0)) --> kept
end
