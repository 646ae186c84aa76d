print(("a"):find("b[")) -- expect: nil
print(pcall(string.find, "b", "b[")) -- expect: false    malformed pattern (missing ']')
print(pcall(string.find, "b", "(b")) -- expect: false    unfinished capture
print(pcall(string.find, "b", "b%")) -- expect: false    malformed pattern (ends with '%')
print(pcall(string.match, "b", "b)")) -- expect: false    invalid pattern capture
print(pcall(string.match, ("a"):rep(300), ("a?"):rep(300))) -- expect: false    pattern too complex
