-- A busy map: towers keep 400 homing missiles in the air, which a 32 Hz timer moves. Every ten
-- seconds it prints how many moves it has made, which does not depend on how floats round.

local MISSILES, TOWERS, PERIOD = 400, 40, 1 / 32
local SPEED, TURN_RATE, HIT_RANGE = 700, 4, 48

local Missile = {}
Missile.__index = Missile

local towers, missiles = {}, {}
local ticks, moves = 0, 0

function Missile.launch()
  local source = towers[GetRandomInt(1, TOWERS)]
  local x, y = GetUnitX(source), GetUnitY(source)
  return setmetatable({
    x = x, y = y, z = 60.0, age = 0.0,
    angle = GetRandomReal(-math.pi, math.pi),
    target = towers[GetRandomInt(1, TOWERS)],
    effect = AddSpecialEffect("Abilities\\Weapons\\Arrow\\ArrowMissile.mdl", x, y),
  }, Missile)
end

function Missile:steer(dx, dy)
  local turn = (Atan2(dy, dx) - self.angle + math.pi) % (2 * math.pi) - math.pi
  local most = TURN_RATE * PERIOD * (1 + self.age)
  self.angle = self.angle + math.max(-most, math.min(turn, most))
end

function Missile:hit()
  local life = GetWidgetLife(self.target) - 15
  SetWidgetLife(self.target, life > 100 and life or 400)
  DestroyEffect(self.effect)
end

-- Gives false once it has hit.
function Missile:move()
  local dx, dy = GetUnitX(self.target) - self.x, GetUnitY(self.target) - self.y
  local distance = SquareRoot(dx * dx + dy * dy)
  if distance < HIT_RANGE then
    self:hit()
    return false
  end
  self:steer(dx, dy)
  self.age = self.age + PERIOD
  self.x = self.x + SPEED * PERIOD * Cos(self.angle)
  self.y = self.y + SPEED * PERIOD * Sin(self.angle)
  self.z = 60 + distance / 8
  BlzSetSpecialEffectPosition(self.effect, self.x, self.y, self.z)
  BlzSetSpecialEffectYaw(self.effect, self.angle)
  return true
end

local function tick()
  for i = 1, MISSILES do
    if not (missiles[i] and missiles[i]:move()) then
      missiles[i] = Missile.launch()
    end
    moves = moves + 1
  end
  ticks = ticks + 1
  if ticks % 320 == 0 then print(moves) end
end

function main()
  for i = 1, TOWERS do
    towers[i] = CreateUnit(Player(i % 3), FourCC("hgtw"), i % 8 * 500 - 2000, i // 8 * 700 - 2000, 270)
  end
  TimerStart(CreateTimer(), PERIOD, true, tick)
end
