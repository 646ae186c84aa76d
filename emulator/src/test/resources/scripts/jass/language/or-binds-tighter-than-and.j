// expect: output
function Tell takes boolean fact returns nothing
    if fact then
        call DisplayTextToPlayer(Player(0), 0, 0, "yes")
    else
        call DisplayTextToPlayer(Player(0), 0, 0, "no")
    endif
endfunction

function main takes nothing returns nothing
    call Tell(false and false or true) //> no
    call Tell(true or true and false) //> no
    call Tell(not true or true) //> yes
    call Tell(not 1 == 2 and 5 > 4 == 1 < 2) //> yes
    call Tell(1 + 2 * 3 - -4 % 3 == 8) //> yes
endfunction
