local function three() return 1, 2, 3 end
print((three())) -- expect: 1
print(three(), three()) -- expect: 1    1    2    3
print(#{three()}, #{(three())}, #{three(), key = 1}) -- expect: 3    1    1
