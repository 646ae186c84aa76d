// expect: in-sync
globals
    unit chief = null
endglobals

function Crown takes nothing returns nothing
    call BlzSetUnitName(chief, "Great " + GetUnitName(chief))
    call SetUnitY(chief, GetCameraBoundMinY() / 4)
    if GetLocalPlayer() == Player(0) then
        call SetPlayerColor(Player(1), PLAYER_COLOR_RED)
    endif
endfunction

function main takes nothing returns nothing
    call SetCameraBounds(-999, -999, -999, 999, 999, 999, 999, -999)
    set chief = CreateUnit(Player(1), 'Otch', 0, 0, 0)
    call TimerStart(CreateTimer(), 2, false, function Crown)
endfunction
