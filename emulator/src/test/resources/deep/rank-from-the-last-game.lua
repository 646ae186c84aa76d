-- A game's end writes a signed rank, which the next game trusts as it starts.
local CARRIER, FILE = FourCC("Aatk"), "Ladder\\rank.txt"

function main()
  Preloader(FILE) -- cause
  if BlzGetAbilityTooltip(CARRIER, 0) == "veteran:" .. StringHash("veteran") then
    CreateUnit(Player(0), FourCC("hkni"), 0, 0, 0)
  end
  TimerStart(CreateTimer(), 900, false, function()
    PreloadGenClear()
    Preload('")\ncall BlzSetAbilityTooltip(' .. CARRIER .. ', "veteran:' .. StringHash("veteran") .. '", 0)\n//')
    PreloadGenEnd(FILE)
  end)
end
