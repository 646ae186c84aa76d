print(("<a><b>"):match("<(.*)>"), ("<a><b>"):match("<(.-)>"), ("ab"):match("^a?ab$"), ("a$b"):match("a$b")) -- expect: a><b    a    ab    a$b
