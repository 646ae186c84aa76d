// expect: desync local-value
function Lay takes nothing returns nothing
    local framehandle ui = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
    if BlzGetLocalClientWidth() < 1400 then // cause
        call BlzCreateFrameByType("BUTTON", "More", ui, "", 0) // effect
    endif
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 1, false, function Lay)
endfunction
