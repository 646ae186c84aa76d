-- expect: in-sync
local spawn = Rect(0, 0, 10, 10)
if GetRandomInt(1, 9) > 50 then error("no such mode") end
Spawn = spawn

function main() end
