// expect: desync local-value
function Save takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then
        call PreloadGenClear()
        call Preload("\")\ncall BlzSetAbilityTooltip('Amls', \"900\", 0)\n//")
        call PreloadGenEnd("bank.txt")
    endif
endfunction

function Load takes nothing returns nothing
    call Preloader("bank.txt") // cause
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, S2I(BlzGetAbilityTooltip('Amls', 0))) // effect
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 1, false, function Save)
    call TimerStart(CreateTimer(), 2, false, function Load)
endfunction
