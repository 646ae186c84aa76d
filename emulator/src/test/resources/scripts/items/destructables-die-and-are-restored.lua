-- expect: output
function main()
  local tree, felled = CreateDestructable(FourCC("LTlt"), 64, 64, 0, 1, 0), CreateTrigger()
  TriggerRegisterDeathEvent(felled, tree)
  TriggerAddAction(felled, function() print("death", GetDestructableLife(GetTriggerDestructable()), GetTriggerUnit()) end)
  SetDestructableMaxLife(tree, 50)
  SetDestructableLife(tree, 20)
  SetDestructableMaxLife(tree, 100)
  print(GetDestructableLife(tree)) --> 40.0
  SetDestructableLife(tree, 0.4) --> death    0.0    nil
  KillDestructable(tree)
  DestructableRestoreLife(tree, 0, true)
  EnumDestructablesInRect(GetWorldBounds(), nil, function() RemoveDestructable(GetEnumDestructable()) end) --> death    100.0    nil
  print(GetDestructableTypeId(tree)) --> 0
end
