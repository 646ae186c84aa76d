print(("abc"):gsub("%w", "%0%%")) -- expect: a%b%c%    3
print(("abc"):gsub("", "-")) -- expect: -a-b-c-    4
print(("aaa"):gsub("^a", "b")) -- expect: baa    1
print(("a b c"):gsub("%w", {a = 1, b = false}, 2)) -- expect: 1 b c    2
print(("k=v"):gsub("(%w)=(%w)", function(k, v) return v .. k end)) -- expect: vk    1
print(pcall(string.gsub, "a", "a", "%2")) -- expect: false    invalid capture index %2
print(pcall(string.gsub, "a", "a", {a = {}})) -- expect: false    invalid replacement value (a table)
