// expect: desync local-player
globals
    boolean array agreed
    integer votes = 0
endglobals

function Agree takes nothing returns nothing
    local integer voter = GetPlayerId(GetTriggerPlayer())
    if not agreed[voter] then
        set agreed[voter] = true
        set votes = votes + 1
    endif
    if votes == 2 and GetLocalPlayer() == GetTriggerPlayer() then // cause
        call AddSpecialEffect("Cheer.mdl", 0, 0) // effect
    endif
endfunction

function main takes nothing returns nothing
    local trigger typed = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(typed, Player(0), "-agree", true)
    call TriggerRegisterPlayerChatEvent(typed, Player(1), "-agree", true)
    call TriggerRegisterPlayerChatEvent(typed, Player(2), "-agree", true)
    call TriggerAddAction(typed, function Agree)
endfunction
