-- Strings: coloured scoreboard rows, chat commands, and a save code that is written and read back.

local ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
local COLOURS = {"ff0303", "0042ff", "1ce6b9", "540081"}

local function row(player, gold)
    local name = "|cff" .. COLOURS[player % #COLOURS + 1] .. "Player " .. player .. "|r"
    return name .. string.format(" %d gold, %02d:%02d", gold, gold // 60 % 60, gold % 60)
end

local function words(text)
    local result = {}
    for word in text:gmatch("%S+") do
        result[#result + 1] = word:lower()
    end
    return result
end

local function encode(number)
    local letters = {}
    repeat
        local digit = number % #ALPHABET + 1
        letters[#letters + 1] = ALPHABET:sub(digit, digit)
        number = number // #ALPHABET
    until number == 0
    return table.concat(letters, "-")
end

local function decode(code)
    local number = 0
    for i = #code, 1, -2 do
        number = number * #ALPHABET + ALPHABET:find(code:sub(i, i), 1, true) - 1
    end
    return number
end

return function()
    local checksum, uses = 0, {}
    for i = 1, 2000 do
        local plain = row(i % 24, i * 37):gsub("|c%x%x%x%x%x%x%x%x", ""):gsub("|r", "")
        local command = words("-Give " .. i % 12 .. " " .. tostring(i * 5) .. " Gold")
        local key = command[1] .. ":" .. command[2]
        uses[key] = (uses[key] or 0) + 1
        local gold = tonumber(plain:match("(%d+) gold"))
        local sum = #plain + plain:byte(-1) + uses[key] + gold + decode(encode(i * 7919))
        checksum = (checksum * 31 + sum) % 1000003
    end
    return checksum
end
