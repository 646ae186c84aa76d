-- Float arithmetic in one long loop that calls no Lua function: particles in a box, kept in
-- globals and plain tables. It returns only counts, on which 32-bit and 64-bit
-- floats agree, since every number is a small multiple of 1/64.

return function()
  local particles = {}
  for i = 1, 100 do
    particles[i] = {x = i * 8.0 - 400, y = 300.0 - i * 4, dx = (i % 7 - 3) * 0.75, dy = (i % 5 - 2) * 1.5}
  end
  Bounces, Near = 0, 0
  for _ = 1, 400 do
    for i = 1, #particles do
      local p = particles[i]
      local x, y = p.x + p.dx * 2.0, p.y + p.dy * 0.5
      if x > 512.0 or x < -512.0 then
        p.dx = -p.dx
        Bounces = Bounces + 1
      end
      if y > 384.0 or y < -384.0 then
        p.dy = -p.dy
        Bounces = Bounces + 1
      end
      if math.sqrt(x * x + y * y) < 200.3 then
        Near = Near + 1
      end
      p.x, p.y = x, y
    end
  end
  return Bounces * 100000 + Near
end
