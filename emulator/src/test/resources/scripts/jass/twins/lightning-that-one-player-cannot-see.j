// expect: desync local-value
globals
    unit shaman = null
endglobals

function Strike takes nothing returns nothing
    local lightning arc = AddLightning("FORK", true, 0, 0, 0, 150) // cause
    if arc != null then
        call SetUnitState(shaman, UNIT_STATE_LIFE, 50) // effect
    endif
endfunction

function main takes nothing returns nothing
    set shaman = CreateUnit(Player(0), 'oshm', 0, 0, 0)
    call CreateUnit(Player(1), 'ogru', 8000, -8000, 0)
    call CreateUnit(Player(2), 'ogru', -8000, -8000, 0)
    call TimerStart(CreateTimer(), 2, false, function Strike)
endfunction
