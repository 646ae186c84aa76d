-- expect: output
function main()
  local saved, timer = InitHashtable(), CreateTimer()
  SaveInteger(saved, 1, -2, 7)
  SaveReal(saved, 1, -2, 0.5)
  SaveTimerHandle(saved, 1, -2, timer)
  print(SaveTimerHandle(saved, 1, -2, nil)) --> false
  print(LoadInteger(saved, 1, -2) + LoadReal(saved, 1, -2)) --> 7.5
  print(LoadTimerHandle(saved, 1, -2) == timer) --> true
  print(LoadGroupHandle(saved, 1, -2)) --> nil
  print(LoadStr(saved, 1, -2) == "") --> true
  RemoveSavedInteger(saved, 1, -2)
  print(HaveSavedInteger(saved, 1, -2)) --> false
  DestroyTimer(timer)
  print(LoadTimerHandle(saved, 1, -2)) --> nil
  print(HaveSavedHandle(saved, 1, -2)) --> true
  FlushChildHashtable(saved, 1)
  print(HaveSavedReal(saved, 1, -2)) --> false
end
