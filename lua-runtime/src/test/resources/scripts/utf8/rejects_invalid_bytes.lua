print(utf8.len("a\xC0\x80")) -- expect: nil    2
print(utf8.len("\xF4\x90\x80\x80")) -- expect: nil    1
print(pcall(utf8.codepoint, "\xE2\x82")) -- expect: false    invalid UTF-8 code
