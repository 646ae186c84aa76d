-- expect: desync local-value
function main()
  local cache = InitGameCache("c.w3v")
  if GetLocalPlayer() == Player(0) then
    StoreReal(cache, "m", "k", 2.5)
    SyncStoredReal(cache, "m", "k")
    FlushStoredReal(cache, "m", "k")
  end
  TimerStart(CreateTimer(), 0.03, true, function()
    if GetStoredReal(cache, "m", "k") > 0 then -- cause
      PauseTimer(GetExpiredTimer()) -- effect
    end
  end)
end
