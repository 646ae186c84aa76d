print(("\a\b\f\n\r\t\v\\\"\'"):byte(1, -1)) -- expect: 7    8    12    10    13    9    11    92    34    39
print(("\0\65\0651\xfF\u{7ff}\z
       !"):len()) -- expect: 8
print(("\u{10FFFF}\u{D800}"):byte(1, -1)) -- expect: 244    143    191    191    237    160    128
