// expect: output
function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction

function main takes nothing returns nothing
    local integer array cells
    set cells[-1] = 1
    set cells[0] = 2
    set cells[JASS_MAX_ARRAY_SIZE - 1] = 3
    set cells[JASS_MAX_ARRAY_SIZE] = 4
    call Say(I2S(cells[-1]) + I2S(cells[0]) + I2S(cells[32767]) + I2S(cells[32768])) //> 0230
endfunction
