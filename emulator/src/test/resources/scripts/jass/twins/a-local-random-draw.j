// expect: desync local-player
function Taunt takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // cause
        call DisplayTextToPlayer(Player(0), 0, 0, "You rolled " + I2S(GetRandomInt(1, 6))) // effect
    endif
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 4, true, function Taunt)
endfunction
