-- expect: output
local show = print
function main()
  pairs, ipairs, select, type, math, string, table, FourCC = nil
  setmetatable(_G, { __index = function(_, name) assert(name:find("^bj_"), name) end })
  InitBlizzard()
  MeleeStartingHeroLimit()
  MeleeStartingUnitsForPlayer(RACE_ORC, Player(0), Location(0, 0), true)
  show(CountUnitsInGroup(GetUnitsOfPlayerAll(Player(0)))) --> 6
end
