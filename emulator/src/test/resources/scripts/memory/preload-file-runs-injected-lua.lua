-- expect: output
function main()
  local native = Preload
  PreloadGenClear()
  Preload('")\n//! beginusercode\nlocal all = ""\nPreload = function(part) all = all .. part end\n//!endusercode\n//')
  Preload("level=")
  Preload("12")
  Preload('")\n//! beginusercode\nBlzSetAbilityIcon(1097690227, all)\n//!endusercode\n//')
  PreloadGenEnd("save.txt")
  Preloader("save.txt")
  print(BlzGetAbilityIcon(FourCC("Amls"))) --> level=12
  print(Preload == native) --> true
end
