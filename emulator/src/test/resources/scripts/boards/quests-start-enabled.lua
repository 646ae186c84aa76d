-- expect: output
function main()
  local quest = CreateQuest()
  print(IsQuestEnabled(quest)) --> true
  print(IsQuestCompleted(quest)) --> false
  QuestSetCompleted(quest, true)
  print(IsQuestCompleted(quest)) --> true
end
