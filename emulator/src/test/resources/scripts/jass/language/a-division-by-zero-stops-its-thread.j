// expect: output
globals
    integer zero = 0
endglobals

function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction

function Whole takes nothing returns nothing
    call Say(I2S(1 / zero)) // error
endfunction

function Real takes nothing returns nothing
    call Say(R2S(1.5 / zero)) // error
endfunction

function Later takes nothing returns nothing
    call Say("the game goes on") //> the game goes on
endfunction

function main takes nothing returns nothing
    call ExecuteFunc("Whole")
    call ExecuteFunc("Real")
    call TimerStart(CreateTimer(), 1, false, function Later)
    call Say(I2S(1 % 0)) // error
endfunction
