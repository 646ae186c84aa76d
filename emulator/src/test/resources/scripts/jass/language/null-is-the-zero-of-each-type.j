// expect: output
function Tell takes boolean fact returns nothing
    if fact then
        call DisplayTextToPlayer(Player(0), 0, 0, "yes")
    else
        call DisplayTextToPlayer(Player(0), 0, 0, "no")
    endif
endfunction

function main takes nothing returns nothing
    local integer this = null
    local handle any = CreateTextTag()
    call Tell(this == 0 and this == null) //> yes
    call Tell(ATTACK_TYPE_NORMAL == null) //> yes
    call Tell(ATTACK_TYPE_HERO != null) //> yes
    call BlzDestroyFrame(BlzCreateFrameByType("FRAME", "Gone", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0))
    call Tell(BlzGetFrameByName("Gone", 0) == null) //> yes
    call Tell(any == CreateTimer()) //> no
endfunction
