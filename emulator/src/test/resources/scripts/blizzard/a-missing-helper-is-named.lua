-- expect: output
local _, message = pcall(QueuedTriggerCheck)
print(message:match("QueuedTriggerCheck is .* not built in") ~= nil) --> true
print(message:match("%-%-blizzard%-j")) --> --blizzard-j
