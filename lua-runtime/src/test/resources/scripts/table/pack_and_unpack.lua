local packed = table.pack(nil, 2, nil)
print(packed.n, table.unpack(packed, 1, packed.n)) -- expect: 3    nil    2    nil
print(pcall(table.unpack, {}, 1, 1 << 30)) -- expect: false    too many results to unpack
