-- The desync needs an input of every kind that is registered here.
function main()
  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
  UnitAddAbility(hero, FourCC("A001"))
  CreateUnit(Player(0), FourCC("hbar"), 512, 0, 0)
  for i = 1, 4 do CreateUnit(Player(1), FourCC("hfoo"), 128 * i, 256, 0) end
  CreateItem(FourCC("rde1"), 64, 64)
  local missing = 0
  local function need(register)
    local trigger, seen = CreateTrigger(), false
    register(trigger)
    missing = missing + 1
    TriggerAddAction(trigger, function()
      if seen then return end
      seen, missing = true, missing - 1
      if missing == 0 and GetLocalPlayer() == Player(0) then
        CreateTimer()
      end
    end)
  end
  local function ofUnits(slot, event)
    need(function(t) TriggerRegisterPlayerUnitEvent(t, Player(slot), event, nil) end)
  end
  local dialog = DialogCreate()
  DialogAddButton(dialog, "Begin", 0)
  DialogDisplay(Player(0), dialog, true)
  local button = BlzCreateFrameByType("GLUETEXTBUTTON", "Go", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
  need(function(t) TriggerRegisterDialogEvent(t, dialog) end)
  need(function(t) BlzTriggerRegisterFrameEvent(t, button, FRAMEEVENT_CONTROL_CLICK) end)
  need(function(t) TriggerRegisterPlayerChatEvent(t, Player(1), "-ready", true) end)
  need(function(t) BlzTriggerRegisterPlayerKeyEvent(t, Player(0), OSKEY_Q, 0, true) end)
  need(function(t) TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_MOUSE_DOWN) end)
  need(function(t) TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_END_CINEMATIC) end)
  ofUnits(0, EVENT_PLAYER_UNIT_SELECTED)
  ofUnits(0, EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER)
  ofUnits(0, EVENT_PLAYER_UNIT_SPELL_EFFECT)
  ofUnits(0, EVENT_PLAYER_UNIT_PICKUP_ITEM)
  ofUnits(0, EVENT_PLAYER_UNIT_TRAIN_FINISH)
  ofUnits(0, EVENT_PLAYER_HERO_LEVEL)
  ofUnits(1, EVENT_PLAYER_UNIT_DAMAGED)
  ofUnits(1, EVENT_PLAYER_UNIT_DEATH)
end
