// expect: desync local-value
globals
    gamecache wire = null
endglobals

function Poll takes nothing returns nothing
    if HaveStoredInteger(wire, "hero", "level") then // cause
        call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER, 7) // effect
    endif
endfunction

function Send takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then
        call StoreInteger(wire, "hero", "level", 7)
        call SyncStoredInteger(wire, "hero", "level")
        call FlushStoredInteger(wire, "hero", "level")
    endif
    call TimerStart(CreateTimer(), 0.02, true, function Poll)
endfunction

function main takes nothing returns nothing
    set wire = InitGameCache("wire.w3v")
    call TimerStart(CreateTimer(), 1, false, function Send)
endfunction
