-- expect: output
local function write(text)
  PreloadGenClear()
  Preload("\" )\ncall BlzSetAbilityTooltip('Amls', \"" .. text .. "\", 0)\n//")
  PreloadGenEnd("Saves\\one.pld")
end

function main()
  Preloader("saves/one.pld")
  write("call a\\b // 'Amls'")
  Preloader("saves/one.pld")
  print(BlzGetAbilityTooltip(FourCC("Amls"), 0)) --> call a\b // 'Amls'
  write("second")
  Preloader("saves/one.pld")
  print(BlzGetAbilityTooltip(FourCC("Amls"), 0) == "second") --> false
end
