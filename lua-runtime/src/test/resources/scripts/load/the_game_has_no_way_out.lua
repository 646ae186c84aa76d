print(debug, io, package, require, collectgarbage, dofile, loadfile) -- expect: nil    nil    nil    nil    nil    nil    nil
print(load("\27Lua", "=binary", "bt")) -- expect: nil    attempt to load a binary chunk (mode is 't')
