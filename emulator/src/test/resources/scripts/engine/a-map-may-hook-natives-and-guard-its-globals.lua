-- expect: output
local create = CreateTimer
function CreateTimer()
  print("hooked")
  return create()
end
setmetatable(_G, { __index = function(_, name) error("undeclared: " .. name) end })

function main()
  CreateTimerBJ(false, 1)
end
--> hooked
