// expect: desync local-player
// doubt
function Restore takes nothing returns nothing
    local group army = GetUnitsOfPlayerAll(Player(1))
    call SelectGroupForPlayerBJ(army, Player(1)) // cause // effect
endfunction

function main takes nothing returns nothing
    call CreateUnit(Player(1), 'ogru', 0, 0, 0)
    call TimerStart(CreateTimer(), 2, false, function Restore)
endfunction
