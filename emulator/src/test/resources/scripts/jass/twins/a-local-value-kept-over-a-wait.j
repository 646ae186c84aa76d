// expect: desync local-value
globals
    unit scout = null
endglobals

function Follow takes nothing returns nothing
    local real x = GetCameraEyePositionX() // cause
    call TriggerSleepAction(5)
    call SetUnitX(scout, x) // effect
endfunction

function main takes nothing returns nothing
    set scout = CreateUnit(Player(0), 'nwlf', 0, 0, 0)
    call ExecuteFunc("Follow")
endfunction
