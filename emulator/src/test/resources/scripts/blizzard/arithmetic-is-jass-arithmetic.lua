-- expect: output
print(ModuloInteger(-7, 3), ModuloInteger(7, -3), ModuloInteger(6, 3)) --> 2    1    0
print(ModuloReal(-0.5, 2), ModuloReal(5, 2)) --> 1.5    1.0
print(GetFadeFromSeconds(-3), GetFadeFromSeconds(0)) --> -42    10000
print(PercentTo255(50), PercentTo255(120), PercentTo255(-1)) --> 128    255    0
print(RSignBJ(0), ISignBJ(-4), RAbsBJ(-2.5)) --> 1.0    -1    2.5
print(SubStringBJ("warcraft", 4, 8)) --> craft
print(bj_MELEE_MINE_SEARCH_RADIUS, bj_CAMERA_MIN_FARZ) --> 2000.0    100
print(bj_MISSION_INDEX_U07, bj_MISSION_INDEX_XO03, bj_HASHTABLE_HANDLE) --> 2005    8003    4
