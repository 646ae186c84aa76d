package lockstep.emulator.match.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lockstep.emulator.Maps;
import lockstep.emulator.match.Latency;
import lockstep.emulator.match.RestraintPolicy;
import lockstep.emulator.match.Setup;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import lockstep.emulator.report.Timeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
  private static final String MAP =
      """
      local armed = false
      local function on(command, action)
        local typed = CreateTrigger()
        for slot = 0, 2 do TriggerRegisterPlayerChatEvent(typed, Player(slot), command, true) end
        TriggerAddAction(typed, action)
      end
      function main()
        on("-noise", function() CreateGroup() end)
        on("-arm", function() armed = true end)
        on("-fire", function()
          if armed and GetLocalPlayer() == GetTriggerPlayer() then CreateTimer() end
        end)
      end
      """;

  /** As version 1 was first written. It must play in every later release. */
  private static final String VERSION_1 =
      """
      {"format": "lockstep-replay", "schema": 1, "map": "war3map.lua", "finding": "", "seed": 7,
       "order": "hash", "dev": false, "until": 2.0,
       "seats": [{"player": 0}, {"player": 1}, {"player": 5, "observer": true}],
       "scripts": [{"at": 0.025, "name": "arm.lua", "code": "lobby.chat(0, '-arm')"}],
       "inputs": [{"at": 1.0, "input": "kill", "target": "unit#9"},
                  {"at": 2.0, "input": "chat", "player": 1, "text": "-fire"}]}
      """;

  @Test
  void aFindingsInputsAreShrunkToThoseThatItNeeds() {
    String replay = Maps.fuzz(MAP).errors().get(0).replay();
    assertThat(ReplayFormat.read(replay, "r.json").inputs())
        .map(timed -> timed.input().get("text"))
        .containsExactly("-arm", "-fire");
  }

  @Test
  void aReplayShowsTheSameEffectAfterLinesHaveMoved() {
    Finding found = Maps.fuzz(MAP).errors().get(0);
    Finding replayed =
        Maps.open("\n\n" + MAP, Maps.QUICK).replay(found.replay(), "r.json").errors().get(0);
    assertThat(replayed.cause().position().line()).isEqualTo(13);
    assertThat(replayed.effect().time()).isEqualTo(found.effect().time());
    assertThat(replayed.effect().clients()).isEqualTo(found.effect().clients());
  }

  @Test
  void versionOnePlaysAndSkipsWhatIsNotPossible() {
    for (String text : List.of(VERSION_1, "\uFEFF" + VERSION_1.replace("\n", "\r\n"))) {
      Finding finding = Maps.open(MAP, Maps.QUICK).replay(text, "r.json").errors().get(0);
      assertThat(finding.effect().time()).isEqualTo(2.0);
      assertThat(finding.timeline().inputs())
          .map(Timeline.Moment::text)
          .containsExactly("Red types \"-arm\"", "Blue types \"-fire\"");
    }
  }

  @Test
  void anOldReplayIsWrittenWithEveryKey() {
    String written = ReplayFormat.write(ReplayFormat.read(VERSION_1, "r.json"));

    assertThat(JsonParser.parseString(written))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"format": "lockstep-replay", "schema": 3, "map": "war3map.lua", "finding": "", "seed": 7,
                 "order": "hash", "dev": false, "until": 2.0, "unusual": false, "latency": "usual",
                 "restraint": "pin", "assumptions": [], "prelude": null,
                 "seats": [{"player": 0, "observer": false, "randomRace": false, "files": {}},
                           {"player": 1, "observer": false, "randomRace": false, "files": {}},
                           {"player": 5, "observer": true, "randomRace": false, "files": {}}],
                 "scripts": [{"at": 0.025, "name": "arm.lua", "code": "lobby.chat(0, '-arm')"}],
                 "inputs": [{"at": 1.0, "input": "kill", "target": "unit#9"},
                            {"at": 2.0, "input": "chat", "player": 1, "text": "-fire"}]}
                """));
    assertThat(ReplayFormat.write(ReplayFormat.read(written, "r.json"))).isEqualTo(written);
  }

  @Test
  void todaysSchemaLetsTheSeedImplyNothing() {
    String written = ReplayFormat.write(ReplayFormat.read(VERSION_1, "r.json"));

    assertThat(
            ReplayFormat.read(written.replace(": 7,", ": 6,"), "r.json").setup().restraintPolicy())
        .isEqualTo(RestraintPolicy.PIN);
    assertThatThrownBy(() -> ReplayFormat.read(written.replace("latency", "other"), "r.json"))
        .hasMessageContaining("'latency' must be usual or lagging");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "\"schema\": 1|\"schema\": 4|format version 4",
        "lockstep-replay|other|not a lockstep replay",
        "\"seed\": 7,|\"seed\": 7|invalid JSON at line 2",
        "\"until\": 2.0|\"until\": -1|'until' must be a number",
        "\"dev\": false|\"dev\": \"yes\"|'dev' must be true or false",
        "\"seats\": [|\"seats\": [7, |'seats[0]' must be an object",
        "\"player\": 5|\"player\": 1|different players",
        "\"kill\"|\"slay\"|no kind of input named 'slay'",
        "unit#9|timer#9|'target' of kill must be a widget",
        "\"text\"|\"txet\"|has no 'txet'"
      })
  void aBadFileIsRefusedWithItsNameAndTheReason(String good, String bad, String reason) {
    assertThatThrownBy(() -> ReplayFormat.read(VERSION_1.replace(good, bad), "r.json"))
        .isInstanceOf(CannotJudge.class)
        .hasMessageContaining("r.json")
        .hasMessageContaining(reason);
  }

  @Test
  void aScriptErrorShowsItsInputsAndReplays() {
    String map =
        MAP.replace(
            "if armed and GetLocalPlayer() == GetTriggerPlayer() then CreateTimer() end",
            "if armed then error('boom') end");
    Finding found = Maps.fuzz(map).findings().get(0);

    assertThat(found.timeline().inputs())
        .map(moment -> moment.text().replaceFirst("\\w+ ", ""))
        .containsExactly("types \"-arm\"", "types \"-fire\"");
    assertThat(Maps.open(map, Maps.QUICK).replay(found.replay(), "r.json").findings())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .endsWith(":11: boom");
  }

  @Test
  void aPreludeStandsInForANativeAndIsKeptInTheReplay(@TempDir Path folder) throws IOException {
    String map =
        "function main() if IsNoVictoryCheat() and GetLocalPlayer() == Player(0) then CreateTimer()"
            + " end end";
    Path prelude =
        Files.writeString(
            folder.resolve("prelude.lua"), "function IsNoVictoryCheat() return true end");
    assertThat(Maps.fuzz(map).errors()).isEmpty();

    String replay =
        Maps.open(map, Maps.QUICK.toBuilder().prelude(prelude).build())
            .fuzz()
            .errors()
            .get(0)
            .replay();
    Files.delete(prelude);

    assertThat(replay).contains("\"prelude\": {");
    assertThat(Maps.open(map, Maps.QUICK).replay(replay, "r.json").errors()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"4,USUAL,MUTE", "5,USUAL,PIN", "6,LAGGING,MUTE", "7,USUAL,PIN"})
  void anOldReplayThatNamesNoPolicyHasThatOfItsSeed(
      int seed, Latency latency, RestraintPolicy policy) {
    String text =
        VERSION_1
            .replace("\"seed\": 7", "\"seed\": " + seed)
            .replaceAll("\"scripts\": .*", "\"scripts\": [],");

    Setup setup = ReplayFormat.read(text, "r.json").setup();

    assertThat(setup.surroundings().latency()).isEqualTo(latency);
    assertThat(setup.restraintPolicy()).isEqualTo(policy);
  }

  @Test
  void whatNeedsAGuessAtTheObjectDataSaysSo() {
    Report report =
        Maps.fuzz(
            """
            function main()
              CreateUnit(Player(0), FourCC("h000"), 0, 0, 0)
              local cast = CreateTrigger()
              TriggerRegisterAnyUnitEventBJ(cast, EVENT_PLAYER_UNIT_SPELL_EFFECT)
              TriggerAddAction(cast, function()
                if GetSpellAbilityId() == FourCC("A000") then
                  if GetLocalPlayer() == Player(0) then CreateTimer() end
                  error("boom")
                end
              end)
            end
            """);

    assertThat(report.findings())
        .filteredOn(finding -> finding.rule() != Rule.HANDLE_LEAK)
        .hasSize(2)
        .map(Finding::doubt)
        .allMatch(doubt -> doubt.contains("does not confirm") && doubt.contains("'A000'"));
    assertThat(Maps.fuzz(MAP).errors().get(0).doubt()).isNull();
  }
}
