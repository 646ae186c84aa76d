package lockstep.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import lockstep.emulator.report.Limit;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runaway scripts. The build caps the heap of these tests, which the default limits must fit. */
class LimitsTest {
  private static final Options FEW_STEPS =
      Maps.QUICK.toBuilder().limit(Limit.STEPS, 200_000).build();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "coroutine.wrap(function() repeat until false end)()",
        "xpcall(error, function() while true do end end)",
        "setmetatable({}, { __gc = function() while true do end end })",
        "(('a'):rep(40)):match(('a-'):rep(30) .. 'b')",
        "TimerStart(CreateTimer(), 3, false, function() while true do GetRandomInt(1, 9) end end)",
        "table.sort({ 1, 2 }, function() while true do end end)"
      })
  void anEndlessLoopMeetsTheStepLimit(String code) {
    assertMeets(Limit.STEPS, code, FEW_STEPS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "CALL_DEPTH|local function deeper() return 1 + deeper() end deeper()",
        "STRING_LENGTH|local text = 'x' while true do text = text .. text end",
        "STRING_LENGTH|string.rep('x', 1 << 30)",
        "MEMORY|local all = {} while true do all[#all + 1] = {} end",
        "MEMORY|local all = {} while true do all[#all + 1] = ('x'):rep(1 << 20) .. #all end",
        "MEMORY|local store, key = InitHashtable(), 0 while true do key = key + 1 SaveInteger(store, key, key, key) end",
        "HANDLES|while true do Location(0, 0) end",
        "MEMORY|local id = 0 while true do id = id + 1 SetPlayerTechMaxAllowed(Player(0), id, 1) end",
        "MEMORY|while true do CreateUnit(Player(0), FourCC('hfoo'), 0, 0, 0) end",
        "EVENTS|local function breed() for _ = 1, 2 do TimerStart(CreateTimer(), 0, false, breed) end end breed()",
        "EVENTS|local t = CreateTrigger() TriggerAddAction(t, function() TriggerExecute(t) TriggerExecute(t) end) TriggerExecute(t)",
        "EVENTS|local t = CreateTrigger() TriggerAddAction(t, function() TriggerSleepAction(0) TriggerExecute(t) TriggerExecute(t) end) TriggerExecute(t)",
        "EVENTS|local t = CreateTrigger() BlzTriggerRegisterPlayerSyncEvent(t, Player(0), 'x', false) TriggerAddAction(t, function() for _ = 1, 9 do BlzSendSyncData('x', '') end end) BlzSendSyncData('x', '')"
      })
  void growthMeetsItsDefaultLimit(Limit limit, String code) {
    assertMeets(limit, code, Maps.QUICK.toBuilder().matches(1).build());
  }

  @Test
  void zeroLiftsALimit() {
    String script = "function main() for _ = 1, 300000 do end end";
    assertThat(Maps.open(script, FEW_STEPS).fuzz().verdict()).isEqualTo(Verdict.FAILED);
    assertThat(
            Maps.open(script, FEW_STEPS.toBuilder().limit(Limit.STEPS, 0).build()).fuzz().verdict())
        .isEqualTo(Verdict.IN_SYNC);
  }

  @Test
  void aScriptReachesNothingOutside() {
    assertThat(
            Maps.output(
                "print(io, debug, package, require, dofile, loadfile, luajava, os.execute, os.getenv, os.remove, string.dump)"))
        .singleElement()
        .asString()
        .matches("(nil *){11}");
  }

  private static void assertMeets(Limit limit, String code, Options options) {
    Report report = Maps.open("function main()\n" + code + "\nend", options).fuzz();
    assertThat(report.verdict()).isEqualTo(Verdict.FAILED);
    assertThat(report.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.message()).contains(limit.option());
              assertThat(problem.position().line()).isEqualTo(2);
            });
  }
}
