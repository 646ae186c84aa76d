// expect: output
function Tell takes boolean fact returns nothing
    if fact then
        call DisplayTextToPlayer(Player(0), 0, 0, "yes")
    else
        call DisplayTextToPlayer(Player(0), 0, 0, "no")
    endif
endfunction

function main takes nothing returns nothing
    local real near = 0.0009
    call Tell(near == 0) //> yes
    call Tell(near != 0) //> yes
    call Tell(0.0 == 0.001) //> no
    call Tell(near <= 0) //> no
endfunction
