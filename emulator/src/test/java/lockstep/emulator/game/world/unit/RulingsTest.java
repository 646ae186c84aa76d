package lockstep.emulator.game.world.unit;

import static lockstep.emulator.map.objects.ObjectKind.ABILITY;
import static lockstep.emulator.map.objects.ObjectKind.DESTRUCTABLE;
import static lockstep.emulator.map.objects.ObjectKind.ITEM;
import static lockstep.emulator.map.objects.ObjectKind.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.nio.file.Path;
import lockstep.emulator.Maps;
import lockstep.emulator.game.input.InputRuling;
import lockstep.emulator.game.input.JsonInputs;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.report.Finding;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the object data says of single inputs. */
final class RulingsTest {
  /** Units 1 and 2 are the first player's, and 3 is a creep. The first carries items 1 and 2. */
  private static final String WORLD =
      """
      local function make(slot, id) return CreateUnit(Player(slot), FourCC(id), 0, 0, 0) end
      local function give(unit, id) UnitAddAbility(unit, FourCC(id)) end
      local hero, ship, creep = make(0, "Hpal"), make(0, "h000"), make(24, "h001")
      local one, other = UnitAddItemById(hero, FourCC("I000")), UnitAddItemById(hero, FourCC("I000"))
      """;

  private DataMap map;

  @BeforeEach
  void makeFolder(@TempDir Path root) {
    map = new DataMap(root);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          input: cast, unit: 'unit#1', ability: AHtb, target: 'unit#3' | | guessed
          input: cast, unit: 'unit#1', ability: A000, target: 'unit#3' | | refused
          input: cast, unit: 'unit#1', ability: A000, target: 'unit#3' | SetUnitAbilityLevel(hero, FourCC('A000'), 1) | refused
          input: cast, unit: 'unit#1', ability: A000, target: 'unit#3' | give(hero, 'A000') | confirmed
          input: cast, unit: 'unit#1', ability: A000, target: 'unit#3' | give(hero, 'A000') SetUnitState(hero, UNIT_STATE_MANA, 74) | Mana[]
          input: cast, unit: 'unit#1', ability: A001, target: 'unit#3' | give(hero, 'A001') | guessed
          input: cast, unit: 'unit#1', ability: A001                   | give(hero, 'A001') | refused
          input: learn, unit: 'unit#1', ability: A000 | | refused
          input: cast, unit: 'unit#1', ability: A002, target: 'unit#2' | give(hero, 'A002') | confirmed
          input: cast, unit: 'unit#1', ability: A002, target: 'unit#3' | give(hero, 'A002') | refused
          input: cast, unit: 'unit#1', ability: A003, target: 'unit#2' | give(hero, 'A003') | refused
          input: cast, unit: 'unit#1', ability: A003, target: 'unit#3' | give(hero, 'A003') | confirmed
          input: cast, unit: 'unit#1', ability: A003, target: 'item#3' | give(hero, 'A003') CreateItem(FourCC('I000'), 0, 0) | refused
          input: cast, unit: 'unit#2', ability: Sdro, target: 'unit#1' | give(ship, 'Sdro') | refused
          input: cast, unit: 'unit#2', ability: Sdro, x: 0, y: 0       | give(ship, 'Sdro') | confirmed
          input: train, unit: 'unit#2', type: h001    | | confirmed
          input: train, unit: 'unit#2', type: h009    | | guessed
          input: train, unit: 'unit#1', type: h000    | | refused
          input: train, unit: 'unit#1', type: hfoo    | | guessed
          input: buy, unit: 'unit#1', type: I000, shop: 'unit#2' | | refused
          input: rest, unit: 'unit#1' | | confirmed
          input: rest, unit: 'unit#2' | | guessed
          input: kill, target: 'destructable#1' | CreateDestructable(FourCC('LTlt'), 0, 0, 0, 1, 0) | confirmed
          input: kill, target: 'destructable#1' | CreateDestructable(FourCC('B000'), 0, 0, 0, 1, 0) | refused
          input: load, unit: 'unit#1', transport: 'unit#2' | | refused
          input: load, unit: 'unit#1', transport: 'unit#2' | give(ship, 'Sch5') | confirmed
          input: load, unit: 'unit#1', transport: 'unit#2' | give(ship, 'Sch5') SetUnitX(ship, 2000) | Place[x=2000.0, y=0.0]
          input: load, unit: 'unit#3', transport: 'unit#2' | give(ship, 'Sch5') | refused
          input: load, unit: 'unit#3', transport: 'unit#2' | give(ship, 'Advc') | confirmed
          input: rescue, unit: 'unit#1', target: 'unit#3' | | refused
          input: rescue, unit: 'unit#1', target: 'unit#3' | SetUnitRescuable(creep, Player(0), true) | confirmed
          input: charm, unit: 'unit#2', target: 'unit#3'  | | refused
          input: charm, unit: 'unit#2', target: 'unit#3'  | give(ship, 'ANch') | confirmed
          input: detect, unit: 'unit#2', target: 'unit#3' | give(ship, 'Atru') | refused
          input: detect, unit: 'unit#2', target: 'unit#3' | give(ship, 'Atru') give(creep, 'Apiv') | confirmed
          input: stack, unit: 'unit#1', item: 'item#1', onto: 'item#2' | | confirmed
          input: stack, unit: 'unit#1', item: 'item#1', onto: 'item#2' | SetItemCharges(other, 3) | refused
          input: equip, unit: 'unit#1', item: 'item#1' | | refused
          input: menu, unit: 'unit#2', name: skills    | | refused
          input: menu, unit: 'unit#2', name: build     | | confirmed
          input: ally, player: 0, other: 1 | | guessed
          input: ally, player: 0, other: 1 | SetMapFlag(MAP_LOCK_ALLIANCE_CHANGES, false) | confirmed
          input: ally, player: 0, other: 1 | SetMapFlag(MAP_LOCK_ALLIANCE_CHANGES, true)  | refused
          input: ally, player: 0, other: 1, setting: shared_control | | refused
          input: ally, player: 0, other: 1, setting: shared_control | SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true) | confirmed
          """)
  void anInputIsRuledOn(String fields, String preparation, String expected) {
    map.folder().write("map/war3mapMisc.txt", "[Misc]\nItemStackingEnabled=1\n");
    map.with(UNIT, "hbot:h000", "uabi", "", "umpr", 0f, "ubui", "hhou", "utra", "h001,h009")
        .with(UNIT, "hfoo:h001", "uabi", "")
        .with(ITEM, "phea:I000", "iuse", 1, "ista", 3, "icla", "Charged")
        .with(DESTRUCTABLE, "YT16:B000", "btar", "bridge")
        .with(ABILITY, "AHtb:A000", "amcs1", 75)
        .with(ABILITY, "AHhb:A002", "atar1", "friend,self")
        .with(ABILITY, "ANcl:A003", "Ncl21", 1, "atar1", "enemies,ground")
        .with(ABILITY, "ANcl:A001", "Ncl2", 1);
    Lobby lobby = map.start(WORLD + (preparation == null ? "" : preparation));
    InputRuling ruling =
        JsonInputs.read(JsonParser.parseString("{" + fields + "}").getAsJsonObject()).ruling(lobby);
    String verdict =
        ruling.lack() != null
            ? ruling.lack().toString()
            : ruling.guessed() ? "guessed" : "confirmed";
    assertThat(ruling.refused() ? "refused" : verdict).as(ruling.claim()).isEqualTo(expected);
  }

  @Test
  void dataWithoutLevelsIsNoted() {
    map.with(ABILITY, "ANcl:A001", "Ncl2", 1).with(ABILITY, "ANcl:A002", "Ncl21", 1, "alev", 1);
    assertThat(map.start("").world().map().notes())
        .anyMatch(note -> note.contains("of 1 ability were saved with no level"));
  }

  @Test
  void aDesyncThatNeedsAGuessIsNotCertain() {
    String script =
        """
        function main()
          CreateUnit(Player(0), FourCC("h000"), 0, 0, 0)
          local trigger = CreateTrigger()
          TriggerRegisterAnyUnitEventBJ(trigger, EVENT_PLAYER_UNIT_SPELL_EFFECT)
          TriggerAddAction(trigger, function()
            if GetSpellAbilityId() == FourCC("AHtc") then SetPlayerState(GetLocalPlayer(), PLAYER_STATE_RESOURCE_GOLD, 5) end
          end)
        end
        """;
    assertThat(map.open(script, Maps.QUICK).fuzz().errors())
        .map(Finding::certain)
        .containsExactly(false);
    map.with(UNIT, "hfoo:h000", "uabi", "AHtc");
    assertThat(map.open(script, Maps.QUICK).fuzz().errors())
        .map(Finding::certain)
        .containsExactly(true);
  }
}
