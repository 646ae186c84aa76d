// expect: desync local-value
// JASS has no clock to seed with.
function main takes nothing returns nothing
    local integer seed = BlzGetLocalClientHeight() // cause
    call SetRandomSeed(seed) // effect
endfunction
