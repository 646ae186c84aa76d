// expect: output
function Tell takes boolean fact returns nothing
    if fact then
        call DisplayTextToPlayer(Player(0), 0, 0, "yes")
    else
        call DisplayTextToPlayer(Player(0), 0, 0, "no")
    endif
endfunction

function Any takes nothing returns boolean
    return true
endfunction

function main takes nothing returns nothing
    local boolexpr first = Filter(function Any)
    call Tell(first == Filter(function Any)) //> yes
    call DestroyBoolExpr(first)
    call Tell(first == Filter(function Any)) //> no
endfunction
