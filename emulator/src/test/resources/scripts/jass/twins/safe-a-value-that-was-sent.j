// expect: in-sync
function Receive takes nothing returns nothing
    call SetPlayerState(GetTriggerPlayer(), PLAYER_STATE_RESOURCE_LUMBER, S2I(BlzGetTriggerSyncData()))
endfunction

function Send takes nothing returns nothing
    call BlzSendSyncData("width", I2S(BlzGetLocalClientWidth()))
endfunction

function main takes nothing returns nothing
    local trigger heard = CreateTrigger()
    call BlzTriggerRegisterPlayerSyncEvent(heard, Player(0), "width", false)
    call BlzTriggerRegisterPlayerSyncEvent(heard, Player(1), "width", false)
    call BlzTriggerRegisterPlayerSyncEvent(heard, Player(2), "width", false)
    call TriggerAddAction(heard, function Receive)
    call TimerStart(CreateTimer(), 3, true, function Send)
endfunction
