// expect: desync local-player
globals
    player viewer
    unit tower
endglobals

function Collapse takes nothing returns nothing
    if viewer == Player(1) then
        call RemoveUnit(tower) // effect
    endif
endfunction

function Refund takes nothing returns nothing
    if viewer == Player(0) then
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 80) // effect
    endif
endfunction

function main takes nothing returns nothing
    set viewer = GetLocalPlayer() // cause
    set tower = CreateUnit(Player(1), 'hgtw', 0, 0, 0)
    call TimerStart(CreateTimer(), 3, false, function Collapse)
    call TimerStart(CreateTimer(), 12, false, function Refund)
endfunction
