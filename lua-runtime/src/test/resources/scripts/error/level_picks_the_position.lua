local function fail(level) error("boom", level) end
local function caller(level)
  fail(level)
end
print(pcall(caller, 0)) -- expect: false    boom
print(pcall(caller, 1)) -- expect: false    script:1: boom
print(pcall(caller, 2)) -- expect: false    script:3: boom
print(pcall(caller, 3)) -- expect: false    boom
