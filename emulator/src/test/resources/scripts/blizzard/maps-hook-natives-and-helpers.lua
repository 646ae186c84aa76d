-- expect: output
function main()
  function DestroyEffect(effect) print("forward", effect) end
  DestroyEffectBJ("e") --> forward    e
  function UnitAddAbility(unit, ability) print("swapped", unit, ability) end
  UnitAddAbilityBJ("a", "u") --> swapped    u    a
  function IsUnitDeadBJ() return false end
  print(IsUnitAliveBJ(nil)) --> true
  function MarkGameStarted() print("started") end
  InitBlizzard()
end
--> started
