-- expect: desync address
function main()
  local seed = tonumber(tostring({}):sub(-7), 16) -- cause
  math.randomseed(seed) -- effect
end
