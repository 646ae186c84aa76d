package lockstep.emulator.game.world.unit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lockstep.emulator.core.state.Rawcode;
import lockstep.emulator.game.engine.Seating;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.variation.Shuffle;
import lockstep.emulator.game.world.World;
import lockstep.emulator.game.world.player.Techs;
import lockstep.emulator.game.world.space.Area;
import lockstep.emulator.game.world.space.Region;
import lockstep.emulator.map.blizzard.BlizzardScript;
import lockstep.emulator.map.files.GameMap;
import lockstep.emulator.map.files.LoadOptions;
import lockstep.emulator.map.files.MapLoader;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.RecordedFeed;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Setup;
import lockstep.lua.value.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.luaj.vm2.LuaValue;

/** What the engine would do by itself, and the events that a script sees of it. */
final class EngineEventsTest {
  private static final int KNIGHT = Rawcode.of("hkni");
  private static final int POTION = Rawcode.of("phea");
  private static final int BOLT = Rawcode.of("AHtb");

  /** Prints each event of the first player's units, with the types of the objects that it names. */
  private static final String SCRIPT =
      """
      local function code(id) return id ~= 0 and string.pack(">i4", id) or nil end
      local ASKED = {
        { "unit", GetTriggerUnit, GetUnitTypeId }, { "attacker", GetAttacker, GetUnitTypeId },
        { "source", GetEventDamageSource, GetUnitTypeId }, { "target", GetSpellTargetUnit, GetUnitTypeId },
        { "spell", GetSpellAbility, BlzGetAbilityId }, { "trained", GetTrainedUnit, GetUnitTypeId },
        { "summoned", GetSummonedUnit, GetUnitTypeId }, { "buyer", GetBuyingUnit, GetUnitTypeId },
        { "sold", GetSoldUnit, GetUnitTypeId }, { "sold", GetSoldItem, GetItemTypeId },
        { "item", GetManipulatedItem, GetItemTypeId },
      }
      function main()
        for name, event in pairs(_G) do
          local short = name:match("^EVENT_PLAYER_UNIT_(.*)")
          if short and short ~= "ISSUED_UNIT_ORDER" then
            local trigger = CreateTrigger()
            TriggerRegisterPlayerUnitEvent(trigger, Player(0), event, nil)
            TriggerAddAction(trigger, function()
              local line = short
              for _, asked in ipairs(ASKED) do
                local answer = code(asked[3](asked[2]()))
                if answer then line = line .. " " .. asked[1] .. "=" .. answer end
              end
              print(line)
              if short == INTERRUPT then IssueImmediateOrderById(GetTriggerUnit(), ORDER) end
            end)
          end
        end
        local left = CreateTrigger()
        TriggerRegisterPlayerEvent(left, Player(0), EVENT_PLAYER_LEAVE)
        TriggerAddAction(left, function() print("leaves", GetPlayerSlotState(Player(0)) == PLAYER_SLOT_STATE_PLAYING) end)
        CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
        CreateUnit(Player(0), FourCC("hbar"), 0, 0, 0)
      end
      """;

  private final List<String> lines = new ArrayList<>();
  private Match match;
  private World world;
  private Unit hero;
  private Unit barracks;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    GameMap map =
        MapLoader.load(
            Files.writeString(folder.resolve("war3map.lua"), SCRIPT),
            new LoadOptions(null, 1 << 20, 1 << 20));
    Program program = new Program(map, BlizzardScript.builtIn(), false, List.of(), Map.of());
    match =
        new Match(
            program,
            new Setup(1, Seating.firstSlots(1), Shuffle.HASH, false, List.of()),
            Restraints.NONE,
            new RecordedFeed(List.of()));
    match.clients().get(0).watchScreen(lines::add);
    match.playThrough(0);
    world = match.world();
    List<Unit> units = List.copyOf(world.units().all());
    hero = units.get(0);
    barracks = units.get(1);
  }

  @Test
  void spellGoesThroughItsStages() {
    Spells.cast(hero, BOLT, Target.of(barracks));
    assertThat(lines)
        .containsExactly(
            "ISSUED_TARGET_ORDER unit=Hpal",
            "SPELL_CHANNEL unit=Hpal target=hbar spell=AHtb",
            "SPELL_CAST unit=Hpal target=hbar spell=AHtb",
            "SPELL_EFFECT unit=Hpal target=hbar spell=AHtb",
            "SPELL_FINISH unit=Hpal spell=AHtb",
            "SPELL_ENDCAST unit=Hpal spell=AHtb");
  }

  @Test
  void orderFromTriggerInterruptsSpell() {
    interrupt("SPELL_CHANNEL", OrderNames.STOP);
    Spells.cast(hero, BOLT, Target.NONE);
    assertThat(lines)
        .containsExactly(
            "ISSUED_ORDER unit=Hpal",
            "SPELL_CHANNEL unit=Hpal spell=AHtb",
            "ISSUED_ORDER unit=Hpal",
            "SPELL_ENDCAST unit=Hpal spell=AHtb");
  }

  @Test
  void attackDamages() {
    Combat.attack(hero, barracks);
    assertThat(lines)
        .containsExactly(
            "ATTACKED unit=hbar attacker=Hpal",
            "DAMAGING unit=hbar source=Hpal",
            "DAMAGED unit=hbar source=Hpal");
    assertThat(barracks.life()).isLessThan(barracks.maxLife());
  }

  @Test
  void trainingMakesUnit() {
    Production.train(barracks, KNIGHT, false);
    assertThat(lines)
        .containsExactly(
            "ISSUED_ORDER unit=hbar",
            "TRAIN_START unit=hbar",
            "TRAIN_FINISH unit=hbar trained=hkni");
  }

  @Test
  void triggerCancelsResearch() {
    interrupt("RESEARCH_START", OrderNames.CANCEL);
    Production.research(barracks, Rawcode.of("Rhme"), false);
    assertThat(lines).last().isEqualTo("RESEARCH_CANCEL unit=hbar");
    assertThat(Techs.level(barracks.owner(), Rawcode.of("Rhme"))).isZero();
  }

  @Test
  void upgradeChangesTheType() {
    Production.upgrade(barracks, Rawcode.of("hkee"), false);
    assertThat(lines).endsWith("UPGRADE_START unit=hbar", "UPGRADE_FINISH unit=hkee");
    assertThat(barracks.describe()).isEqualTo("unit #2 ('hkee')");
  }

  @Test
  void cancelledStructureDies() {
    Production.construct(hero, Rawcode.of("h000"), 0, 0, true);
    assertThat(lines)
        .containsExactly(
            "ISSUED_POINT_ORDER unit=Hpal",
            "CONSTRUCT_START unit=h000",
            "CONSTRUCT_CANCEL unit=h000",
            "DEATH unit=h000");
  }

  @Test
  void shopsSellAndBuy() {
    Shops.sellUnit(barracks, hero, KNIGHT);
    Shops.sellItem(barracks, hero, POTION);
    Shops.pawn(hero, hero.inventory().items().get(0), barracks);
    assertThat(lines)
        .containsExactly(
            "SELL unit=hbar buyer=Hpal sold=hkni",
            "PICKUP_ITEM unit=Hpal item=phea",
            "SELL_ITEM unit=hbar buyer=Hpal sold=phea",
            "DROP_ITEM unit=Hpal item=phea",
            "PAWN_ITEM unit=Hpal buyer=hbar sold=phea");
    assertThat(world.items().all()).isEmpty();
  }

  @Test
  void clickReplacesTheSelection() {
    world.selections().click(hero.owner(), hero);
    world.selections().click(hero.owner(), barracks);
    assertThat(lines)
        .containsExactly("SELECTED unit=Hpal", "DESELECTED unit=Hpal", "SELECTED unit=hbar");
  }

  @Test
  void bodyGoesButDeadHeroStays() {
    Production.summon(hero, KNIGHT);
    List.copyOf(world.units().all()).forEach(Unit::kill);
    match.playThrough(100_000 / Lobby.TURN_MILLIS);
    assertThat(lines).startsWith("SUMMON unit=Hpal summoned=hkni").endsWith("DECAY unit=hkni");
    assertThat(world.units().all()).containsExactly(hero);
  }

  @Test
  void leaverStillPlaysInItsEvent() {
    hero.owner().leave();
    hero.owner().leave();
    match.playThrough(1);
    assertThat(lines).containsExactly("leaves    true");
    assertThat(hero.owner().isPlaying()).isFalse();
  }

  @Test
  void regionListsItsAreas() {
    Region region = new Region(world.engine(), world.bounds());
    region.cover(new Area(0, 0, 95, 95), true);
    region.cover(new Area(40, 40, 40, 90), false);
    assertThat(region.areas())
        .containsExactly(new Area(0, 0, 96, 32), new Area(0, 32, 32, 96), new Area(64, 32, 96, 96));
  }

  private void interrupt(String event, int order) {
    world.engine().lua().env().rawset(Text.of("INTERRUPT"), Text.of(event));
    world.engine().lua().env().rawset(Text.of("ORDER"), LuaValue.valueOf(order));
  }
}
