-- expect: in-sync
-- What enumerations then give must not depend on that order either, so they deal out random numbers.
function main()
  local units, codes, group = {}, { a = "A001", b = "A002", c = "A003", d = "A004" }, CreateGroup()
  for index = 1, 8 do units[CreateUnit(Player(0), FourCC("H000"), 900 * index, 0, 0)] = index end
  local function deal(unit) SetWidgetLife(unit, GetRandomInt(1, 400)) end
  TimerStart(CreateTimer(), 1, false, function()
    for unit, index in pairs(units) do
      GroupAddUnit(group, unit)
      SetUnitPosition(unit, index, index)
      SetUnitOwner(unit, Player(1), true)
      AddHeroXP(unit, 300 * index, false)
      IssuePointOrder(unit, "attack", index, 0)
      for _, code in pairs(codes) do
        UnitAddAbility(unit, FourCC(code))
        BlzSetAbilityRealLevelField(BlzGetUnitAbility(unit, FourCC(code)), ABILITY_RLF_COOLDOWN, 0, index)
        AddPlayerTechResearched(Player(0), FourCC(code), index)
      end
    end
    ForGroup(group, function()
      deal(GetEnumUnit())
      UnitRemoveAbility(GetEnumUnit(), BlzGetAbilityId(BlzGetUnitAbilityByIndex(GetEnumUnit(), 0)))
    end)
    GroupEnumUnitsInRange(group, 0, 0, 100, Filter(function() deal(GetFilterUnit()) end))
    GroupEnumUnitsOfPlayer(group, Player(1), Filter(function() deal(GetFilterUnit()) end))
    for unit, index in pairs(units) do
      if index % 2 == 0 then KillUnit(unit) else RemoveUnit(unit) end
    end
  end)
end
