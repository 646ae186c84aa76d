// A busy map: 400 drones chase 40 towers, moved by a 32 Hz timer. swarm.lua is the same map in Lua.
// Every ten seconds it shows its score, which must be the same in both.
globals
    constant integer DRONES = 400
    constant integer TOWERS = 40
    constant real PERIOD = 0.03125
    unit array towers
    unit array prey
    effect array look
    real array x
    real array y
    integer array age
    integer current
    integer ticks = 0
    integer score = 0
endglobals

function Launch takes integer i returns nothing
    local unit home = towers[GetRandomInt(1, TOWERS)]
    set x[i] = GetUnitX(home)
    set y[i] = GetUnitY(home)
    set age[i] = 0
    set prey[i] = towers[GetRandomInt(1, TOWERS)]
    set look[i] = AddSpecialEffect("Drone" + I2S(i / 100) + ".mdl", x[i], y[i])
endfunction

function Move takes nothing returns boolean
    local integer i = current
    local real dx = GetUnitX(prey[i]) - x[i]
    local real dy = GetUnitY(prey[i]) - y[i]
    local real distance = SquareRoot(dx * dx + dy * dy)
    if distance < 48 then
        call SetWidgetLife(prey[i], RMaxBJ(100, GetWidgetLife(prey[i]) - 15))
        call DestroyEffect(look[i])
        set score = score + age[i] / 8
        return false
    endif
    set age[i] = age[i] + 1
    set x[i] = x[i] + 700 * PERIOD * dx / distance
    set y[i] = y[i] + 700 * PERIOD * dy / distance
    call BlzSetSpecialEffectPosition(look[i], x[i], y[i], 60 + distance / 8)
    call BlzSetSpecialEffectYaw(look[i], Atan2(dy, dx))
    return true
endfunction

function Tick takes nothing returns nothing
    local integer i = 1
    loop
        exitwhen i > DRONES
        set current = i
        if prey[i] == null or not Move() then
            call Launch(i)
        endif
        set i = i + 1
    endloop
    set ticks = ticks + 1
    if ModuloInteger(ticks, 320) == 0 then
        call DisplayTextToPlayer(Player(0), 0, 0, I2S(score))
    endif
endfunction

function main takes nothing returns nothing
    local integer i = 1
    loop
        exitwhen i > TOWERS
        set towers[i] = CreateUnit(Player(0), 'hgtw', ModuloInteger(i, 8) * 500 - 2000, i / 8 * 700 - 2000, 270)
        set i = i + 1
    endloop
    call TimerStart(CreateTimer(), PERIOD, true, function Tick)
endfunction
