local function endless() return 1 + endless() end
local function overflowAgain() return select(2, pcall(endless)):match("error handling") end
print(xpcall(endless, overflowAgain)) -- expect: false    error handling
print(xpcall(error, overflowAgain)) -- expect: false    nil
