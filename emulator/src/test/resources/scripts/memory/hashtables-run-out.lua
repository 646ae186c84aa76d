-- expect: output
function main()
  local last
  for _ = 1, 256 do
    last = InitHashtable()
  end
  print(InitHashtable()) --> nil
  FlushParentHashtable(last)
  print(InitHashtable() ~= nil) --> true
end
