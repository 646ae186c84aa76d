local guard

local function punish()
  KillUnit(guard)
end

local function pay(owed)
  local bonus = 0
  for player in pairs(owed) do
    bonus = bonus + 10
    SetPlayerState(player, PLAYER_STATE_RESOURCE_GOLD, bonus)
  end
end

function main()
  guard = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local chat = CreateTrigger()
  TriggerRegisterPlayerChatEvent(chat, Player(0), "-punish", true)
  TriggerAddAction(chat, function()
    if GetLocalPlayer() == Player(0) then
      punish()
    end
  end)
  TimerStart(CreateTimer(), 2, false, function()
    pay({ [Player(0)] = true, [Player(1)] = true, [Player(2)] = true })
  end)
  TimerStart(CreateTimer(), 4, false, function()
    error("the <bell> is \"cracked\"")
  end)
end
