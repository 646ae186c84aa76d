// expect: in-sync
function main takes nothing returns nothing
    // lockstep-ignore local-player: only played alone
    if GetLocalPlayer() == Player(0) then
        call CreateTimer()
    endif
endfunction
