-- expect: in-sync
function main()
  local saved, cache = InitHashtable(), InitGameCache("c.w3v")
  if GetLocalPlayer() == Player(1) then
    SaveInteger(saved, 0, 0, 1)
    SaveTimerHandle(saved, 0, 0, bj_queuedExecTimeoutTimer)
    StoreString(cache, "m", "k", "mine")
  end
end
