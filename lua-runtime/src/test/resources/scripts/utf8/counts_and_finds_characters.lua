local text = "aé€😀"
print(utf8.len(text), utf8.offset(text, 3), utf8.offset(text, -1), utf8.offset(text, 0, 5), utf8.offset(text, 9)) -- expect: 4    4    7    4    nil
print(utf8.char(utf8.codepoint(text, 1, -1)), select(2, text:gsub(utf8.charpattern, ""))) -- expect: aé€😀    4
local starts = {}
for at in utf8.codes(text) do starts[#starts + 1] = at end
print(table.unpack(starts)) -- expect: 1    2    4    7
