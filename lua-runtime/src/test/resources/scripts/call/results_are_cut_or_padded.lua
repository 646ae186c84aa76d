local function three() return 1, 2, 3 end
local function none() end
local a, b, c, d = three()
print(a, b, c, d) -- expect: 1    2    3    nil
print(three(), three()) -- expect: 1    1    2    3
print((none()), select("#", none())) -- expect: nil    0
