-- expect: output
print(SubString("abcdef", 1, 3)) --> bc
print(SubString("abcdef", 4, 2)) --> ef
print(SubString("abcdef", 2, 100)) --> cdef
print(#SubString("abcdef", -1, 3) + #SubString("abcdef", 6, 7) + #SubString("abcdef", 2, 2)) --> 0
print(SubString("aäb", 1, 2):byte()) --> 195
print(StringLength("ä\0b")) --> 2
print(StringCase("aZä-", true)) --> AZä-
print(StringCase("aZÄ[", false)) --> azÄ[
