local yes, no, none = 1, false, nil
print(yes and no, no or none, none and yes, yes or no, (no or yes) and "x") -- expect: false    nil    nil    1    x
print(yes > 2 or none, yes < 2 or none, yes > 2 and 1, not none and 2, not (yes and no)) -- expect: nil    true    false    2    true
print(no and 1 or none and 2 or 3, (yes and no or none) == nil) -- expect: 3    true
