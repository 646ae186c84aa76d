-- expect: output
function main()
  local cache = InitGameCache("c.w3v")
  if GetLocalPlayer() == Player(1) then
    for value = 1, 2 do
      StoreInteger(cache, "m", "k", value)
      SyncStoredInteger(cache, "m", "k")
    end
    StoreString(cache, "m", "k", "lost")
    SyncStoredString(cache, "m", "k")
  end
  print(HaveStoredInteger(cache, "m", "k")) --> false
  TimerStart(CreateTimer(), 3, false, function()
    print(GetStoredInteger(cache, "m", "k")) --> 2
    print(HaveStoredString(cache, "m", "k")) --> false
  end)
end
