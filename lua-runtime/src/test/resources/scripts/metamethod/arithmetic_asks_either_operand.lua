local meta = {}
for _, name in ipairs({"add", "sub", "mul", "div", "mod", "pow", "idiv", "band", "bor", "bxor",
    "shl", "shr", "unm", "bnot", "len"}) do
  meta["__" .. name] = function() return name end
end
local v = setmetatable({}, meta)
print(v + 1, 1 - v, v * v, "2" / v, v % 1, v ^ 1, v // 1) -- expect: add    sub    mul    div    mod    pow    idiv
print(v & 1, 1.5 | v, v ~ 1, v << 1, v >> 1, -v, ~v, #v) -- expect: band    bor    bxor    shl    shr    unm    bnot    len
