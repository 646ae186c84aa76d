// expect: desync local-player
function HidePortrait takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // cause
        call BlzFrameSetAlpha(BlzGetOriginFrame(ORIGIN_FRAME_PORTRAIT, 0), 0) // effect
    endif
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 2, false, function HidePortrait)
endfunction
