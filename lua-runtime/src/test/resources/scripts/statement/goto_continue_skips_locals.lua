local odd = {}
for i = 1, 5 do
  if i % 2 == 0 then goto continue end
  local square = i * i
  odd[#odd + 1] = square
  ::continue::
end
print(table.concat(odd, " ")) -- expect: 1 9 25
print(load("repeat goto last local x ::last:: until x") == nil) -- expect: true
