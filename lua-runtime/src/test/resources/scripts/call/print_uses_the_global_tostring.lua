function tostring(value) return "<" .. type(value) .. ">" end
print(1, nil) -- expect: <number>    <nil>
