-- swarm.j, line for line, as the World Editor would write it in Lua.
DRONES, TOWERS, PERIOD = 400, 40, 0.03125
towers, prey, look = {}, {}, {}
x, y, age = __jarray(0.0), __jarray(0.0), __jarray(0)
ticks, score = 0, 0

function Launch(i)
  local home = towers[GetRandomInt(1, TOWERS)]
  x[i] = GetUnitX(home)
  y[i] = GetUnitY(home)
  age[i] = 0
  prey[i] = towers[GetRandomInt(1, TOWERS)]
  look[i] = AddSpecialEffect("Drone" .. I2S(i // 100) .. ".mdl", x[i], y[i])
end

function Move()
  local i = current
  local dx = GetUnitX(prey[i]) - x[i]
  local dy = GetUnitY(prey[i]) - y[i]
  local distance = SquareRoot(dx * dx + dy * dy)
  if distance < 48 then
    SetWidgetLife(prey[i], RMaxBJ(100.0, GetWidgetLife(prey[i]) - 15))
    DestroyEffect(look[i])
    score = score + age[i] // 8
    return false
  end
  age[i] = age[i] + 1
  x[i] = x[i] + 700 * PERIOD * dx / distance
  y[i] = y[i] + 700 * PERIOD * dy / distance
  BlzSetSpecialEffectPosition(look[i], x[i], y[i], 60 + distance / 8)
  BlzSetSpecialEffectYaw(look[i], Atan2(dy, dx))
  return true
end

function Tick()
  local i = 1
  while true do
    if i > DRONES then break end
    current = i
    if prey[i] == nil or not Move() then
      Launch(i)
    end
    i = i + 1
  end
  ticks = ticks + 1
  if ModuloInteger(ticks, 320) == 0 then
    DisplayTextToPlayer(Player(0), 0, 0, I2S(score))
  end
end

function main()
  local i = 1
  while true do
    if i > TOWERS then break end
    towers[i] = CreateUnit(Player(0), FourCC("hgtw"), ModuloInteger(i, 8) * 500 - 2000, i // 8 * 700 - 2000, 270)
    i = i + 1
  end
  TimerStart(CreateTimer(), PERIOD, true, Tick)
end
