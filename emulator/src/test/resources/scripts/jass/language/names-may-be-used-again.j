// expect: output
native UnitAlive takes unit id returns boolean
native GetGoldOwned takes nothing returns integer
globals
    integer print = 2
endglobals

function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction

function end takes integer Say returns integer
    local integer print = print + Say
    call Say(I2S(print)) //> 5
    return print
endfunction

function main takes nothing returns nothing
    call Say(I2S(end(3) + print + GetGoldOwned())) //> 7
    if UnitAlive(CreateUnit(Player(0), 'hfoo', 0, 0, 0)) then
        call Say("alive") //> alive
    endif
endfunction
