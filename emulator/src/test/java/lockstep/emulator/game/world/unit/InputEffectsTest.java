package lockstep.emulator.game.world.unit;

import static lockstep.emulator.map.objects.ObjectKind.ABILITY;
import static lockstep.emulator.map.objects.ObjectKind.ITEM;
import static lockstep.emulator.map.objects.ObjectKind.UNIT;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a script sees of kills, casts and the rarer inputs. */
final class InputEffectsTest {
  private static final String START =
      """
      local red = Player(0)
      local function make(slot, id) return CreateUnit(Player(slot), FourCC(id), 0, 0, 0) end
      local function on(event, action, register)
        local trigger = CreateTrigger();
        (register or TriggerRegisterAnyUnitEventBJ)(trigger, event)
        TriggerAddAction(trigger, action)
      end
      local hero = make(0, "Hpal")
      """;

  private DataMap map;

  @BeforeEach
  void makeFolder(@TempDir Path root) {
    map = new DataMap(root);
  }

  @Test
  void aKillPaysBountyWhereItIsOn() {
    map.with(UNIT, "hfoo:h000", "ubba", 20, "ubdi", 3, "ubsi", 1, "ulba", 2);
    assertPrints(
        """
        local function funds(victim, killer)
          lobby.kill(victim, killer)
          print(GetPlayerState(red, PLAYER_STATE_RESOURCE_GOLD) .. " " .. GetPlayerState(red, PLAYER_STATE_RESOURCE_LUMBER))
        end
        funds(make(11, "h000"), hero) --> 0 0
        SetPlayerState(Player(11), PLAYER_STATE_GIVES_BOUNTY, 1)
        funds(make(11, "h000"), hero) --> 23 2
        funds(make(11, "h000"), nil) --> 23 2
        SetPlayerAlliance(red, Player(11), ALLIANCE_PASSIVE, true)
        funds(make(11, "h000"), hero) --> 23 2
        """);
  }

  @Test
  void aCastTakesItsManaUnlessItIsStopped() {
    map.with(ABILITY, "AHtc:A000", "amcs1", 75);
    assertPrints(
        """
        lobby.cast(hero, "A000")
        print(GetUnitState(hero, UNIT_STATE_MANA)) --> 925.0
        on(EVENT_PLAYER_UNIT_SPELL_CAST, function() IssueImmediateOrder(hero, "stop") end)
        lobby.cast(hero, "A000")
        print(GetUnitState(hero, UNIT_STATE_MANA)) --> 925.0
        lobby.rest(hero)
        print(GetUnitState(hero, UNIT_STATE_MANA)) --> 1000.0
        """);
  }

  @Test
  void aCommonSpellIsOrderedBeforeItIsCast() {
    map.with(ABILITY, "Sdro:A000");
    assertPrints(
        """
        on(EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER, function() print(OrderId2String(GetIssuedOrderId())) end)
        on(EVENT_PLAYER_UNIT_SPELL_CHANNEL, function() print("channels") end)
        lobby.cast(hero, "A000", nil, 5, 5) --> unloadall
        --> channels
        """);
  }

  @Test
  void speedsKeepToTheStockLimitsOrTheTypesOwn() {
    map.with(UNIT, "hfoo:h000", "umis", 50, "umas", 500);
    assertPrints(
        """
        local function speed(unit, asked) SetUnitMoveSpeed(unit, asked) return GetUnitMoveSpeed(unit) end
        print(speed(hero, 5), speed(hero, 1000)) --> 150.0    400.0
        print(speed(make(0, "h000"), 5), speed(make(0, "h000"), 1000)) --> 50.0    500.0
        """);
  }

  @Test
  void unknownFoodIsSomeButForStructuresAndDummies() {
    assertPrints(
        """
        local function food() print(GetPlayerState(red, PLAYER_STATE_RESOURCE_FOOD_USED), GetPlayerState(red, PLAYER_STATE_RESOURCE_FOOD_CAP)) end
        UnitAddAbility(make(0, "h000"), FourCC("Aloc"))
        make(0, "hhou")
        food() --> 1    10
        lobby.kill(hero)
        food() --> 0    10
        """);
  }

  @Test
  void aPassengerIsHiddenUntilItLeavesOrItsTransportDies() {
    assertPrints(
        """
        local ship = make(0, "hbot")
        on(EVENT_PLAYER_UNIT_LOADED, function() print(GetLoadedUnit() == hero, IsUnitInTransport(hero, GetTransportUnit()), IsUnitHidden(hero)) end)
        on(EVENT_PLAYER_UNIT_ISSUED_ORDER, function() print(OrderId2String(GetIssuedOrderId()), IsUnitLoaded(hero), GetUnitX(hero)) end)
        lobby.load(hero, ship) --> true    true    true
        lobby.move(ship, 900, 0)
        lobby.unload(hero) --> stop    false    900.0
        lobby.load(hero, ship) --> true    true    true
        lobby.kill(ship) --> stop    false    900.0
        """);
  }

  @Test
  void unitsAreDetectedCharmedAndRescued() {
    assertPrints(
        """
        local creep, captive = make(24, "hfoo"), make(27, "hfoo")
        on(EVENT_PLAYER_UNIT_DETECTED, function() print(GetDetectedUnit() == creep, GetEventDetectingPlayer() == red) end)
        on(EVENT_PLAYER_UNIT_RESCUED, function() print(GetRescuer() == hero, GetPlayerId(GetOwningPlayer(captive))) end)
        on(EVENT_PLAYER_UNIT_CHANGE_OWNER, function() print("from " .. GetPlayerId(GetChangingUnitPrevOwner())) end)
        lobby.detect(hero, creep) --> true    true
        lobby.charm(hero, creep) --> from 24
        MakeUnitRescuableToForceBJ(captive, true, GetForceOfPlayer(red))
        lobby.rescue(hero, captive) --> true    27
        --> from 27
        """);
  }

  @Test
  void itemsAreStackedAndEquipped() {
    map.with(ITEM, "phea:I000", "iuse", 2, "ista", 5);
    assertPrints(
        """
        local held = UnitAddItemById(hero, FourCC("I000"))
        on(EVENT_PLAYER_UNIT_STACK_ITEM, function()
          print(BlzGetStackingItemTargetPreviousCharges(), GetItemCharges(BlzGetStackingItemTarget()), GetItemCharges(BlzGetStackingItemSource()))
        end)
        on(EVENT_PLAYER_UNIT_PICKUP_ITEM, function() print(BlzGetManipulatedItemWasAbsorbed(), BlzGetAbsorbingItem() == held) end)
        on(EVENT_PLAYER_UNIT_EQUIP_ITEM, function() print("on", IsItemEquipped(GetEquippedItem())) end)
        on(EVENT_PLAYER_UNIT_UNEQUIP_ITEM, function() print("off", IsItemEquipped(GetUnequippedItem())) end)
        lobby.stack(hero, CreateItem(FourCC("I000"), 0, 0), held) --> 2    4    0
        --> true    true
        lobby.stack(hero, CreateItem(FourCC("I000"), 0, 0), held) --> 4    5    1
        lobby.equip(hero, held) --> on    true
        lobby.equip(hero, held, false) --> off    false
        """);
  }

  @Test
  void theGamesMenusRaiseTheirEvents() {
    assertPrints(
        """
        for _, name in ipairs { "SHOW_SKILL", "BUILD_SUBMENU", "SAVE", "LOADED" } do
          on(_G["EVENT_GAME_" .. name], function() print(name) end, TriggerRegisterGameEvent)
        end
        on(red, function() print("allied", IsPlayerAlly(red, Player(1))) end, TriggerRegisterPlayerEventAllianceChanged)
        on(EVENT_PLAYER_HERO_REVIVE_CANCEL, function() print("cancelled", UnitAlive(hero)) end)
        lobby.menu(hero, "skills") --> SHOW_SKILL
        lobby.menu(hero, "build") --> BUILD_SUBMENU
        lobby.save(0, true) --> SAVE
        --> LOADED
        lobby.ally(0, 1) --> allied    true
        lobby.kill(hero)
        lobby.revive(hero, true) --> cancelled    false
        """);
  }

  private void assertPrints(String scenario) {
    map.assertScenarioPrints(START + scenario);
  }
}
