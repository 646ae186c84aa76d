// expect: output
function Tell takes boolean fact returns nothing
    if fact then
        call DisplayTextToPlayer(Player(0), 0, 0, "yes")
    else
        call DisplayTextToPlayer(Player(0), 0, 0, "no")
    endif
endfunction

function main takes nothing returns nothing
    local group both = CreateGroup()
    call GroupAddUnit(both, CreateUnit(Player(0), 'hfoo', 0, 0, 0))
    call GroupAddUnit(both, CreateUnit(Player(0), 'hfoo', 0, 0, 0))
    set bj_groupAddGroupDest = CreateGroup()
    call ForGroup(both, function GroupAddGroupEnum)
    set bj_groupCountUnits = 0
    call ForGroup(bj_groupAddGroupDest, function CountUnitsInGroupEnum)
    call Tell(bj_groupCountUnits == 2) //> yes
    set bj_isUnitGroupDeadResult = true
    call ForGroup(both, function IsUnitGroupDeadBJEnum)
    call Tell(bj_isUnitGroupDeadResult) //> no
    set bj_pauseAllUnitsFlag = true
    call ForGroup(both, function PauseAllUnitsBJEnum)
    call Tell(IsUnitPaused(FirstOfGroup(both))) //> yes
    call ForForce(GetForceOfPlayer(Player(1)), function ForcePickRandomPlayerEnum)
    call Tell(bj_forceRandomCurrentPick == Player(1)) //> yes
endfunction
