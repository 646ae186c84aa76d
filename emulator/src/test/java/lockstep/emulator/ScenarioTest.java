package lockstep.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
  private static final String MAP =
      """
      function main()
        hero = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
        local chat = CreateTrigger()
        TriggerRegisterPlayerChatEvent(chat, Player(0), "-", false)
        TriggerAddAction(chat, function()
          said = GetEventPlayerChatString()
          if said == "-end" then EndGame(false) end
          if late then SetUnitX(hero, GetPlayerId(GetLocalPlayer())) end
        end)
      end
      """;

  @TempDir Path folder;

  private Lockstep open(String scenario) throws IOException {
    return Maps.open(
        MAP,
        Maps.QUICK.toBuilder()
            .scenario(Files.writeString(folder.resolve("s.lua"), scenario))
            .build());
  }

  @Test
  void drivesTheLobbyAndSeesTheMapsGlobals() throws IOException {
    List<String> shown = new ArrayList<>();
    Maps.assertClean(
        open("""
        \uFEFFlobby.chat(Player(0), "-a")\r
        lobby.wait(2)
        print(said, lobby.time(), pcall(lobby.chat, 7, "-b"))
        lobby.leave(0)
        lobby.kill("unit#1")
        assert(GetWidgetLife(hero) == 0 and lobby.find("unit#1") == hero and not lobby.find("unit#2"))
        EndGame(false)
        """)
            .run(shown::add));
    assertThat(shown)
        .singleElement()
        .asString()
        .startsWith("-a    2.05    false")
        .endsWith("no user plays in slot 7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      assert(said == 'x', 'nothing said')                       | nothing said
      assert(GetLocalPlayer() ~= Player(2))                     | (on client 2, but not on all)
      lobby.chat(7, '-a')                                       | no user plays in slot 7
      lobby.wait('soon')                                        | number of seconds expected
      while true do lobby.wait(600) end                         | within 10 hours
      TriggerSleepAction(1e9)                                   | within 10 hours
      coroutine.wrap(function() lobby.wait(1) end)()            | inside a coroutine
      pcall(table.sort, {1, 2}, function() TriggerSleepAction(1) end) | inside a coroutine
      if GetLocalPlayer() == Player(1) then lobby.wait(1) end   | client 0 has ended and client 1 waits 1000 ms
      lobby.chat(0, '-end')                                     | the game ended on every client
      for slot = 0, 2 do lobby.leave(slot) end                  | one client must stay
      """)
  void failsAtItsLine(String line, String message) throws IOException {
    assertThat(open("lobby.wait(1)\n" + line).run(text -> {}).errors())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.message()).startsWith("the scenario failed: ").contains(message);
              assertThat(finding.cause().position().toString()).endsWith("s.lua:2");
            });
  }

  @Test
  void aCallbackCannotDriveTheLobby() throws IOException {
    Report report =
        open("TimerStart(CreateTimer(), 0, false, function() lobby.wait(1) end)").run(text -> {});
    assertThat(report.findings())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .endsWith("this is a callback");
  }

  @Test
  void fuzzingGoesOnFromItsEndAndTheReplayPlaysAlone() throws IOException {
    Maps.assertClean(Maps.fuzz(MAP));
    Finding found = open("lobby.wait(600) late = true").fuzz().errors().get(0);
    assertThat(found.effect().time()).isGreaterThan(600);
    Files.delete(folder.resolve("s.lua"));
    Report again =
        Maps.open(MAP, Maps.QUICK).replay(Objects.requireNonNull(found.replay()), "r.json");
    assertThat(again.errors())
        .singleElement()
        .satisfies(finding -> assertThat(finding.effect().time()).isEqualTo(found.effect().time()));
  }
}
