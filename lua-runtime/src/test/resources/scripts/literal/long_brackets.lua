print([==[a]]b]=]c]==], #[[

]], --[=[ ]] ]=] "after") -- expect: a]]b]=]c    1    after
