// expect: desync local-player
globals
    unit thief = null
endglobals

function Mark takes nothing returns nothing
    if IsUnitInvisible(thief, GetLocalPlayer()) then // cause
        call AddSpecialEffect("Smoke.mdl", 0, 0) // effect
    endif
endfunction

function main takes nothing returns nothing
    set thief = CreateUnit(Player(1), 'ogru', 0, 0, 0)
    call CreateUnit(Player(0), 'ogru', 64, 0, 0)
    call CreateUnit(Player(2), 'ogru', 0, 64, 0)
    call FogEnable(false)
    call FogMaskEnable(false)
    call UnitAddAbility(thief, 'Apiv')
    call TimerStart(CreateTimer(), 6, false, function Mark)
endfunction
