local date = {year = 2023, month = 14, day = 30, hour = 0}
print(os.time(date), date.year, date.month, date.day, os.difftime(10, 4)) -- expect: 1709251200    2024    3    1    6.0
print(pcall(os.time, {year = 2023})) -- expect: false    field 'day' missing in date table
print(pcall(os.time, {year = 2100, month = 1, day = 1})) -- expect: false    time result cannot be represented in this installation
