local function run(...)
  local from, to, step = ...
  local seen = ""
  for i = from, to, step or 1 do seen = seen .. i .. ";" end
  return "[" .. seen .. "]"
end
print(run(1, 3), run(3, 1, -1), run(1, 0), run(1, 2.5), run(1.0, 2), run(1, 2, 0.5)) -- expect: [1;2;3;]    [3;2;1;]    []    [1;2;]    [1.0;2.0;]    [1.0;1.5;2.0;]
print(run(1, -1 / 0), run(1, 1 / 0, -1), run(1, 0 / 0), run("1", "2")) -- expect: []    []    []    [1.0;2.0;]
