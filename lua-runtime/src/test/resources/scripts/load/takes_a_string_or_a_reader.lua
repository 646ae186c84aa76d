print(load("return 1 + ...")(2)) -- expect: 3
local pieces, at = {"return ", "x", ""}, 0
print(load(function() at = at + 1; return pieces[at] end, "=pieces", "t", {x = "own"})()) -- expect: own
print((load(function() return {} end))) -- expect: nil
print(load("return 1", "=text", "b")) -- expect: nil    attempt to load a text chunk (mode is 'b')
