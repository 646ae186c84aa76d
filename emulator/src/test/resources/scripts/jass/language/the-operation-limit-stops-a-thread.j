// expect: output
function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction

function Count takes integer rounds returns nothing
    local integer i = 0
    loop // error
        exitwhen i >= rounds
        set i = i + 1
    endloop
endfunction

function Patient takes nothing returns nothing
    call Count(200000)
    call TriggerSleepAction(0)
    call Count(200000)
    call Say("a wait starts the count again")
endfunction

function Greedy takes nothing returns nothing
    call Count(200000)
    call Say("each thread has its own count") //> each thread has its own count
    call Count(200000)
    call Say("not reached")
endfunction

function Endless takes nothing returns nothing // error
    call Endless()
endfunction

function main takes nothing returns nothing
    call Count(200000)
    call ExecuteFunc("Patient")
    call ExecuteFunc("Greedy")
    call ExecuteFunc("Endless")
    //> a wait starts the count again
endfunction
