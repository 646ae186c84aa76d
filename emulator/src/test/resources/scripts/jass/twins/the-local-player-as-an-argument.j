// expect: desync local-player
function Reward takes nothing returns nothing
    local player winner = GetLocalPlayer() // cause
    call AdjustPlayerStateBJ(25, winner, PLAYER_STATE_RESOURCE_GOLD) // effect
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 2, false, function Reward)
endfunction
