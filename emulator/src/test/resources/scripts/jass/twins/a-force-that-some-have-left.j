// expect: desync local-player
globals
    force listeners = CreateForce()
endglobals

function Mute takes nothing returns nothing
    call ForceRemovePlayer(listeners, GetTriggerPlayer())
endfunction

function Announce takes nothing returns nothing
    if IsPlayerInForce(GetLocalPlayer(), listeners) then // cause
        call Location(0, 0) // effect
    endif
endfunction

function main takes nothing returns nothing
    local trigger typed = CreateTrigger()
    call ForceEnumPlayers(listeners, null)
    call TriggerRegisterPlayerChatEvent(typed, Player(0), "-quiet", true)
    call TriggerRegisterPlayerChatEvent(typed, Player(1), "-quiet", true)
    call TriggerRegisterPlayerChatEvent(typed, Player(2), "-quiet", true)
    call TriggerAddAction(typed, function Mute)
    call TimerStart(CreateTimer(), 2, true, function Announce)
endfunction
