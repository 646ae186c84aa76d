-- expect: desync gc-timing
-- lockstep library: wrappers
local wrappers = setmetatable({}, { __mode = "v" })
local function wrap(key)
  wrappers[key] = wrappers[key] or { uses = 0 }
  return wrappers[key]
end
-- end of lockstep library: wrappers

function main()
  TimerStart(CreateTimer(), 0.5, true, function()
    local wrapper = wrap("counter") -- cause
    wrapper.uses = wrapper.uses + 1
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, wrapper.uses) -- effect
  end)
end
