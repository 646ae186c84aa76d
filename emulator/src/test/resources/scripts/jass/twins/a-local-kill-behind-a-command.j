// expect: desync local-player
globals
    unit pet = null
endglobals

function Dismiss takes nothing returns nothing
    if SubString(GetEventPlayerChatString(), 1, 8) != "dismiss" then
        return
    endif
    if GetTriggerPlayer() == GetLocalPlayer() then // cause
        call KillUnit(pet) // effect
    endif
endfunction

function main takes nothing returns nothing
    local trigger typed = CreateTrigger()
    set pet = CreateUnit(Player(0), 'nwlf', 0, 0, 0)
    call TriggerRegisterPlayerChatEvent(typed, Player(0), "-", false)
    call TriggerRegisterPlayerChatEvent(typed, Player(1), "-", false)
    call TriggerRegisterPlayerChatEvent(typed, Player(2), "-", false)
    call TriggerAddAction(typed, function Dismiss)
endfunction
