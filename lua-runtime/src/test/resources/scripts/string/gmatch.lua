local function all(...)
  local found = {}
  for a, b in string.gmatch(...) do found[#found + 1] = a .. (b or "") end
  return table.concat(found, "|")
end
print(all("a=1, b=2", "(%w)=(%w)"), all("a,,b", "[^,]*"), all("a^b", "^%a")) -- expect: a1|b2    a||b    ^b
