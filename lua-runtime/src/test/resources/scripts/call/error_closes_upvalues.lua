local get
pcall(function()
  local kept = "kept"
  get = function() return kept end
  error("stop")
end)
pcall(function() local a, b, c = 1, 2, 3 end)
print(get()) -- expect: kept
