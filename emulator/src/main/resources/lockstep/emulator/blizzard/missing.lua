-- The helpers that are not built in. Most are callbacks of other helpers, where ours use closures.

local names = {
  "CountPlayersInForceEnum", "CountUnitsInGroupEnum", "DelayedSuspendDecayBoneEnum",
  "DelayedSuspendDecayFleshEnum", "DelayedSuspendDecayStopAnimEnum", "FindElevatorWallBlockerEnum",
  "ForcePickRandomPlayerEnum", "GetLastCreatedGroupEnum", "GetRandomSubGroupEnum",
  "GroupAddGroupEnum", "GroupRemoveGroupEnum", "IsUnitGroupDeadBJEnum", "IsUnitGroupEmptyBJEnum",
  "IsUnitGroupInRectBJEnum", "MakeUnitRescuableToForceBJEnum", "MakeUnitsPassiveForPlayerEnum",
  "MeleeEnumFindNearestMine", "NearbyElevatorExistsEnum", "NudgeItemsInRectEnum",
  "NudgeUnitsInRectEnum", "PauseAllUnitsBJEnum", "QueuedTriggerCheck",
  "RandomDestructableInRectBJEnum", "RandomItemInRectBJEnum", "RegisterDestDeathInRegionEnum",
  "SelectGroupBJEnum", "SetPlayerColorBJEnum", "UpdateEachStockBuildingEnum", "WakePlayerUnitsEnum",
}

for i = 1, #names do
  local name = names[i]
  globals[name] = function() return __missing(name) end
end
