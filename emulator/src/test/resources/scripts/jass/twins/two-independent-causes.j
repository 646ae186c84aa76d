// expect: desync local-player local-value
function Late takes nothing returns nothing
    local integer height = BlzGetLocalClientHeight() // cause
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER, height) // effect
endfunction

function main takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // cause
        call CreateItem('phea', 0, 0) // effect
    endif
    call TimerStart(CreateTimer(), 8, false, function Late)
endfunction
