print(("f(a(b))c)"):match("%b()"), ("THE cat"):match("%f[%l]%a+%f[%z]"), ([[x'a"b'c]]):match([[(['"])(.-)%1]])) -- expect: (a(b))    cat    '    a"b
