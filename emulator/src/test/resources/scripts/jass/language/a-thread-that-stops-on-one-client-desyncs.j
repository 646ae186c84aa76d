// expect: desync local-player
function Pay takes nothing returns nothing
    local integer share = 60 / GetPlayerId(GetLocalPlayer()) // cause // error
    call CreateItem('gold', 0, 0) // effect
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 1, false, function Pay)
endfunction
