-- expect: output
function main()
  local units, group = {}, CreateGroup()
  for i, at in ipairs({{600, 0}, {0, 600}, {10, 10}, {20, 20}, {-600, 0}, {0, -600}}) do
    units[i] = CreateUnit(Player(0), FourCC("hfoo"), at[1], at[2], 0)
    SetUnitUserData(units[i], i)
  end
  local function show(range)
    local order = {}
    GroupEnumUnitsInRange(group, 0, 0, range, Filter(function()
      order[#order + 1] = GetUnitUserData(GetFilterUnit())
    end))
    print(table.concat(order, " "))
  end
  show(1000) --> 6 5 4 3 1 2
  SetUnitX(units[1], 30)
  SetUnitY(units[6], 700)
  show(1000) --> 5 4 3 1 6 2
  show(100) --> 4 3 1
end
