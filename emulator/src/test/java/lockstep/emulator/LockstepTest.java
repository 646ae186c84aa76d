package lockstep.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Limit;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import lockstep.emulator.report.Verdict;
import org.junit.jupiter.api.Test;

class LockstepTest {
  private static final Path EXAMPLES = Path.of("../scripts/examples/lua");

  @Test
  void aMapIsFuzzedInAFewLines() {
    Options options = Options.defaults().toBuilder().matches(5).build();
    Report report = Lockstep.open(EXAMPLES.resolve("synced"), options).fuzz();
    assertEquals(Verdict.IN_SYNC, report.verdict());
  }

  @Test
  void theReportDependsOnTheSeedAndNotOnTheJobs() {
    Options.Builder options = Maps.QUICK.toBuilder().matches(8);
    Report alone = Lockstep.open(EXAMPLES.resolve("plain"), options.jobs(1).build()).fuzz();
    assertThat(alone.errors()).map(Finding::rule).containsExactly(Rule.PAIRS_ORDER);
    assertThat(Lockstep.open(EXAMPLES.resolve("plain"), options.jobs(3).build()).fuzz())
        .isEqualTo(alone);
    assertThat(Lockstep.open(EXAMPLES.resolve("plain"), options.seed(2).build()).fuzz().findings())
        .isNotEqualTo(alone.findings());
  }

  @Test
  void shardsShareTheMatchesOut() {
    List<Integer> played =
        IntStream.rangeClosed(1, 3)
            .mapToObj(
                shard ->
                    Maps.open("return", Maps.QUICK.toBuilder().matches(11).shard(shard, 3).build())
                        .fuzz()
                        .effort()
                        .matches())
            .toList();
    assertThat(played).containsExactly(4, 4, 3);
  }

  @Test
  void theOrderOptionSaysWhatIsShuffled() {
    String script =
        "function main() for _, kind in pairs(%s) do CreateUnit(Player(0), FourCC(kind), 0, 0, 0) end end";
    BiFunction<String, Options.Order, Verdict> verdict =
        (table, order) ->
            Maps.open(script.replace("%s", table), Maps.QUICK.toBuilder().order(order).build())
                .fuzz()
                .verdict();
    assertThat(verdict.apply("{'hfoo', 'hkni'}", Options.Order.ALL)).isEqualTo(Verdict.DESYNC);
    assertThat(verdict.apply("{'hfoo', 'hkni'}", Options.Order.HASH)).isEqualTo(Verdict.IN_SYNC);
    assertThat(verdict.apply("{a = 'hfoo', b = 'hkni'}", Options.Order.OBJECTS))
        .isEqualTo(Verdict.IN_SYNC);
    assertThat(verdict.apply("{a = 'hfoo', [{}] = 'hkni'}", Options.Order.OBJECTS))
        .isEqualTo(Verdict.DESYNC);
  }

  @Test
  void coverageNamesWhatNeverRan() {
    Report report =
        Maps.fuzz(
            """
        function main()
          TimerStart(CreateTimer(), 1, false, function() print(GetLocalPlayer()) end)
          TimerStart(CreateTimer(), 9999, false, function()
            for key in pairs(_G) do print(key) end
          end)
          SetUnitCreepGuard(nil, true)
        end
        """);
    Function<Coverage.Item, String> text =
        item -> item.position().line() + " " + item.what() + " " + item.reached();
    assertThat(report.coverage().callbacks())
        .map(text)
        .containsExactly("2 timer true", "3 timer false");
    assertThat(report.coverage().sites())
        .map(text)
        .containsExactly("2 GetLocalPlayer true", "4 pairs false");
    assertThat(report.approximated()).contains("SetUnitCreepGuard").doesNotContain("TimerStart");
  }

  @Test
  void handlersCountOneByOneBehindAWrapper() {
    Report report =
        Maps.fuzz(
            """
        local function after(seconds, handler)
          TimerStart(CreateTimer(), seconds, false, function() pcall(handler) end)
        end
        function main()
          after(1, function() end)
          after(9999, function() end)
        end
        """);
    assertThat(report.coverage().callbacks())
        .map(item -> item.position().line() + " " + item.reached())
        .containsExactly("2 true", "5 true", "6 false");
  }

  @Test
  void anErrorInMainEndsTheRunAtItsLine() {
    Report report = Maps.fuzz("function main()\n  local unit\n  print(unit.x)\nend");
    assertThat(report.verdict()).isEqualTo(Verdict.FAILED);
    assertThat(report.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.message()).contains("attempt to index a nil value (local 'unit')");
              assertThat(problem.position().line()).isEqualTo(3);
            });
  }

  @Test
  void aLimitBehindOneCommandDoesNotHideADesync() {
    Report report =
        Maps.open(
                """
        function main()
          local typed = CreateTrigger()
          TriggerRegisterPlayerChatEvent(typed, Player(0), "-hang", true)
          TriggerAddAction(typed, function() while true do end end)
          TimerStart(CreateTimer(), 25, false, function() SetRandomSeed(os.time()) end)
        end
        """,
                Maps.QUICK.toBuilder().limit(Limit.STEPS, 100_000).build())
            .fuzz();
    assertThat(report.problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains("--max-steps"));
    assertThat(report.errors()).map(Finding::rule).containsExactly(Rule.LOCAL_VALUE);
  }

  @Test
  void aDesyncThatAnyInputPreventsIsFound() {
    String script =
        """
        function main()
          local picked = false
          local chat = CreateTrigger()
          for slot = 0, 23 do TriggerRegisterPlayerChatEvent(chat, Player(slot), "-ap", true) end
          TriggerAddAction(chat, function() picked = true end)
          TimerStart(CreateTimer(), 45, false, function()
            if not picked then CreateUnit(GetLocalPlayer(), FourCC("hfoo"), 0, 0, 0) end
          end)
        end
        """;

    assertThat(Maps.open(script, Options.defaults()).fuzz().findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.cause().position().line()).isEqualTo(7));
  }

  @Test
  void aMatchWhoseInputsSwampTheMapEndsEarlyAndSaysSo() {
    String script =
        """
        function main()
          local text, started = ("x"):rep(1 << 20), false
          local chat = CreateTrigger()
          TriggerRegisterPlayerChatEvent(chat, Player(0), "-storm", true)
          TriggerAddAction(chat, function() started = true end)
          TimerStart(CreateTimer(), 3, false, function()
            TimerStart(CreateTimer(), 0.025, true, function()
              for _ = 1, started and 20 or 0 do local _ = text .. "y" end
            end)
          end)
        end
        """;

    Report report = Maps.open(script, Maps.QUICK.toBuilder().matches(1).build()).fuzz();

    assertThat(report.notes()).singleElement().asString().contains("ended early");
    assertThat(report.effort().gameSeconds()).isBetween(8.0, 12.0);
  }

  @Test
  void aSpentTimeBudgetEndsTheMatchThatIsUnderWay() {
    Options options = Maps.QUICK.toBuilder().timeBudget(Duration.ZERO).build();

    assertThat(Maps.open("function main() end", options).fuzz().effort())
        .isEqualTo(new Effort(1, 3, 0, 1));
  }

  @Test
  void aDefaultRunSeatsEverySlot() {
    String script =
        """
        function config()
          for slot = 0, 23 do SetPlayerController(Player(slot), MAP_CONTROL_USER) end
        end
        function main()
          for slot = 0, 23 do
            if GetPlayerSlotState(Player(slot)) == PLAYER_SLOT_STATE_PLAYING then
              TimerStart(CreateTimer(), 0, false, load("error('seated')", "slot" .. slot))
            end
          end
        end
        """;
    Options options = Options.defaults().toBuilder().duration(Duration.ofSeconds(1)).build();

    assertThat(Maps.open(script, options).fuzz().findings()).hasSize(24);
  }
}
