// expect: in-sync
function Flash takes nothing returns nothing
    local string path = null
    if GetLocalPlayer() == Player(0) then
        set path = "Flare.mdl"
    endif
    call DestroyEffect(AddSpecialEffect(path, 64, 64))
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 2, true, function Flash)
endfunction
