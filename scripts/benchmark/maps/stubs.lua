-- The least that lets missiles.lua play on a stock Lua: no argument checks and no digest.

local timers = {}

Atan2, Cos, Sin, SquareRoot, GetRandomInt = math.atan, math.cos, math.sin, math.sqrt, math.random

function GetRandomReal(low, high) return low + (high - low) * math.random() end
function FourCC(id) return (string.unpack(">I4", id)) end
function Player(slot) return slot end
function CreateUnit(owner, id, x, y, facing) return {x = x + 0.0, y = y + 0.0, life = 1000.0} end
function GetUnitX(unit) return unit.x end
function GetUnitY(unit) return unit.y end
function GetWidgetLife(widget) return widget.life end
function SetWidgetLife(widget, life) widget.life = life end
function AddSpecialEffect(model, x, y) return {x = x, y = y, z = 0.0, yaw = 0.0} end
function BlzSetSpecialEffectPosition(effect, x, y, z) effect.x, effect.y, effect.z = x, y, z end
function BlzSetSpecialEffectYaw(effect, yaw) effect.yaw = yaw end
function DestroyEffect(effect) end
function CreateTimer() return {} end

function TimerStart(timer, period, periodic, callback)
  timers[#timers + 1] = {period = period, callback = callback}
end

function PlayFor(seconds)
  for _, timer in ipairs(timers) do
    for _ = 1, seconds // timer.period do timer.callback() end
  end
end
