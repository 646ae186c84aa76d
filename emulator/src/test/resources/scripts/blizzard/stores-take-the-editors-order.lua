-- expect: output
function main()
  local store = InitHashtableBJ()
  SaveIntegerBJ(7, 1, 2, store)
  SavePlayerHandleBJ(Player(3), 1, 2, store)
  print(LoadInteger(store, 2, 1), LoadPlayerHandleBJ(1, 2, store) == Player(3)) --> 7    true
  print(HaveSavedValue(1, bj_HASHTABLE_HANDLE, 2, store)) --> true
  print(HaveSavedValue(1, bj_HASHTABLE_REAL, 2, store)) --> false
  FlushChildHashtableBJ(2, store)
  print(LoadIntegerBJ(1, 2, store), LoadStringBJ(1, 2, store) == "") --> 0    true
end
