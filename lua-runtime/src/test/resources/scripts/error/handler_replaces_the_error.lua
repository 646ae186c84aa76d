print(xpcall(error, function(e) return e .. "!", "dropped" end, "boom")) -- expect: false    boom!
print(xpcall(function(...) return ... end, error, 1, 2)) -- expect: true    1    2
local calls = 0
local function flaky(e)
  calls = calls + 1
  return calls < 3 and error(e + 1) or e
end
print(xpcall(error, flaky, 1)) -- expect: false    3
print((xpcall(error, error))) -- expect: false
