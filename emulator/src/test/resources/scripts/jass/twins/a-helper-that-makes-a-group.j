// expect: desync local-player
// certain
function Report takes player whom returns nothing
    local group army = CreateGroup() // effect
    call DisplayTextToPlayer(whom, 0, 0, "Army: " + I2S(BlzGroupGetSize(army)))
    call DestroyGroup(army) // effect
endfunction

function Remind takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // cause
        call Report(Player(1))
    endif
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 2, false, function Remind)
endfunction
