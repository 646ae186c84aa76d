-- expect: output
function main()
  local first, second = CreateTextTag(), CreateTextTag()
  print(GetHandleId(first), GetHandleId(second)) --> 99    98
  DestroyTextTag(second)
  DestroyTextTag(first)
  DestroyTextTag(first)
  print(CreateTextTag() == first, CreateTextTag() == second, GetHandleId(CreateTextTag())) --> true    true    97
  for _ = 1, 200 do CreateTextTag() end
  SetTextTagLifespan(second, 2)
  SetTextTagPermanent(second, false)
  SetTextTagLifespan(first, 2)
  local function show() print(GetHandleId(CreateTextTag()), GetHandleId(CreateTextTag())) end
  TimerStart(CreateTimer(), 1, false, show) --> 0    0
  TimerStart(CreateTimer(), 3, false, show) --> 98    0
end
