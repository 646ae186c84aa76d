// expect: output
globals
    unit never
    unit later
endglobals

function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction

function ReadGlobal takes nothing returns nothing
    set later = null
    call RemoveUnit(later)
    call RemoveUnit(never) // error
    call Say("not reached")
endfunction

function ReadLocal takes boolean isSet returns nothing
    local integer n
    if isSet then
        set n = 1
    endif
    call Say(I2S(n)) // error
endfunction

function main takes nothing returns nothing
    call ExecuteFunc("ReadGlobal")
    call ReadLocal(true) //> 1
    call ReadLocal(false)
    call Say("not reached")
endfunction
