-- expect: in-sync
-- The old way to find the host: all send their slot, and all then hold the first to arrive.
function main()
  local cache = InitGameCache("c.w3v")
  StoreInteger(cache, "m", "host", GetPlayerId(GetLocalPlayer()))
  SyncStoredInteger(cache, "m", "host")
  TimerStart(CreateTimer(), 5, false, function()
    CreateUnit(Player(GetStoredInteger(cache, "m", "host")), FourCC("hfoo"), 0, 0, 0)
  end)
end
