print(os.date("!%c|%F %T|%a %B %j|%I%p|%U %V %W|%Ey", 1704412809)) -- expect: Fri Jan  5 00:00:09 2024|2024-01-05 00:00:09|Fri January 005|12AM|00 01 01|24
print(os.date("*t", 86400).wday, (pcall(os.date, "%Q"))) -- expect: 6    false
