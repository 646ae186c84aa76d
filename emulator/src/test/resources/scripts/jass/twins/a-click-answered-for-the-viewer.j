// expect: desync local-player
function Recruit takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // cause
        call CreateUnit(Player(1), 'ogru', 0, 0, 90) // effect
    endif
endfunction

function Build takes nothing returns nothing
    local trigger pressed = CreateTrigger()
    local framehandle b = BlzCreateFrameByType("BUTTON", "Recruit", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
    call BlzTriggerRegisterFrameEvent(pressed, b, FRAMEEVENT_CONTROL_CLICK)
    call TriggerAddAction(pressed, function Recruit)
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.5, false, function Build)
endfunction
