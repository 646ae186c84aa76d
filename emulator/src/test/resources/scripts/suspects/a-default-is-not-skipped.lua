-- expect: in-sync
-- Only a nil that stayed in place would choose the local player.
function main()
  TimerStart(CreateTimer(), 1, false, function()
    owner = owner or Player(0)
    if viewer == nil then viewer = Player(0) end
    local fallbacks = { GetLocalPlayer(), GetLocalPlayer(), GetLocalPlayer() }
    local known = { [type(owner)] = 1, [type(viewer)] = 1 }
    fallbacks[0] = Player(0)
    CreateUnit(fallbacks[rawlen({ rawget(known, "nil") })], FourCC("hfoo"), 0, 0, 0)
  end)
end
