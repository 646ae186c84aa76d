-- expect: output
function main()
  local display = DisplayTextToPlayer
  function DisplayTextToPlayer(player, x, y, text) display(player, x, y, "[" .. text .. "]") end
  function GetRandomInt(low, high) return low .. ".." .. high end
  function GetRandomReal(low, high) return low + high end
  function SetRandomSeed(seed) print("seed " .. seed) end
  print(math.random(6), math.random(2, 3.5), math.random()) --> [1..6    2..3    1.0]
  math.randomseed(7) --> [seed 7]
end
