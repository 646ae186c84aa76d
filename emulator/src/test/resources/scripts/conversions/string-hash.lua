-- expect: output
-- Values measured in the game by the MirrorImaged project.
print(StringHash("")) --> 0
print(StringHash("a")) --> -1587459251
print(StringHash("hello world")) --> -1563733934
print(StringHash("abcdefghijkl")) --> -358854790
print(StringHash("units/human/footman")) --> 736755776
print(StringHash("ä")) --> 159638553
print(StringHash("а")) --> 1688666443
print(StringHash("中")) --> -234949316
print(StringHash("😀")) --> -1471725602
print(StringHash("\xc3")) --> 1843378377
