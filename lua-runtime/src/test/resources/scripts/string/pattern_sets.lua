print(("x]-^y"):match("[]^-]+"), ("a1_ "):match("[%w_]+"), ("abc"):match("[^a-b]"), ("é1"):match("%A+")) -- expect: ]-^    a1_    c    é1
