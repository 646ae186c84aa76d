-- expect: output
function main()
  local force = CreateForce()
  local function show()
    local slots = {}
    ForForce(force, function() slots[#slots + 1] = GetPlayerId(GetEnumPlayer()) end)
    print(table.concat(slots, " "))
  end
  for _, slot in ipairs({ 9, 5, 7 }) do ForceAddPlayer(force, Player(slot)) end
  show() --> 5 7 9
  ForceEnumPlayersCounted(force, Filter(function() return GetFilterPlayer() ~= Player(0) end), 1)
  show() --> 1
  ForceEnumAllies(force, Player(0), nil)
  show() --> 0
end
