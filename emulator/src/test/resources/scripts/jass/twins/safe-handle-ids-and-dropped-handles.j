// expect: in-sync
// In Lua, both the id and the location that is made early and dropped would desync.
globals
    location spot = Location(0, 0)
endglobals

function Churn takes nothing returns nothing
    local group g = CreateGroup()
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER, GetHandleId(g) - 0x100000)
    call DestroyGroup(g)
endfunction

function main takes nothing returns nothing
    set spot = null
    call TimerStart(CreateTimer(), 0.5, true, function Churn)
endfunction
