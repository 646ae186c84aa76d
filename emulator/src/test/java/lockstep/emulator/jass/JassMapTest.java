package lockstep.emulator.jass;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lockstep.emulator.Lockstep;
import lockstep.emulator.Maps;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a JASS map's author is told, and the odd files that such maps are. */
final class JassMapTest {
  private static final String LOCAL_TIMER =
      """
          if GetLocalPlayer() == Player(0) then
              call CreateTimer()
          endif
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          local integer n = 1.5          | 19 | the value of n must be integer, not real
          local unit u = GetTriggerWidget() | 16 | must be unit, not widget
          call KillUnit()                | 6  | KillUnit takes 1 argument, not 0
          call PolledWait("1")           | 17 | argument 1 of PolledWait must be real, not string
          call Later()                   | 6  | the function Later is not declared before this line
          set absent = 1                 | 5  | the variable absent is not declared
          local hero h                   | 7  | the type hero is not declared
          set PLAYER_NEUTRAL_PASSIVE = 1 | 5  | is a constant
          set bj_FORCE_PLAYER = null     | 5  | is an array, and needs an index
          set bj_PI[0] = 1               | 5  | is no array
          call I2S("a" + 1)              | 14 | must be string, not integer
          call I2S(true * 2)             | 15 | * takes numbers, not boolean and integer
          call SetMapFlag(null, 1 == "") | 25 | integer cannot be compared with string
          call Filter(function KillUnit) | 22 | is a native
          return 1                       | 1  | this function returns nothing
          exitwhen true                  | 1  | outside any loop
          call I2S('ab')                 | 10 | a rawcode has one character or four
          call S2I("a)                   | 10 | this string has no end
          private integer n              | 1  | This is vJASS
          """)
  void anErrorHasItsLineAndColumn(String line, int column, String reason) {
    Problem problem =
        catchThrowableOfType(CannotJudge.class, () -> open(function("main", "\n" + line)))
            .problem();

    assertThat(problem.message()).contains(reason);
    assertThat(problem.position())
        .extracting(Position::line, Position::column, Position::text)
        .containsExactly(3, column, line);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void aFindingHasTheFilesLineWhateverItsEnds(String end) throws IOException {
    String script =
        "// caf\u00E9 in Latin-1\n" + function("main", "call S2I(\"\u00FF\n\")\n" + LOCAL_TIMER);

    assertThat(cause(script.replace("\n", end)))
        .extracting(Position::line, Position::column, Position::function, Position::text)
        .containsExactly(5, 8, "main", "    if GetLocalPlayer() == Player(0) then");
  }

  @Test
  void aStringKeepsBytesThatAreNotUtf8() throws IOException {
    assertThat(output(function("main", say("StringLength(\"\u00E9\u00FF\u0080\")"))))
        .containsExactly("3");
  }

  @Test
  void aGeneratedFunctionNamesItsTrigger() throws IOException {
    String script =
        "// Trigger: Give (bonus) gold\n"
            + function("Trig_Give__bonus__gold_Func002A", LOCAL_TIMER)
            + function("InitTrig_Give__bonus__gold", "call Trig_Give__bonus__gold_Func002A()")
            + function("main", "call InitTrig_Give__bonus__gold()");

    assertThat(cause(script).function())
        .isEqualTo("Trig_Give__bonus__gold_Func002A (trigger Give (bonus) gold)");
  }

  @Test
  void wurstsStandardLibraryIsALibrary() throws IOException {
    String script =
        "globals\nstring array wurst_stack\nendglobals\n"
            + function("player_select", LOCAL_TIMER)
            + function("main", "call player_select()");

    assertThat(cause(script).function()).isEqualTo("main");
  }

  @Test
  void commentsMarkALibrary() throws IOException {
    String script =
        "// lockstep library: Ui\n"
            + function("Show", LOCAL_TIMER)
            + "// end of lockstep library: Ui\n"
            + function("main", "call Show()");

    assertThat(cause(script).function()).isEqualTo("main");
  }

  @Test
  void coverageCountsOnlyTheFilesOwnFunctionsAndLines() throws IOException {
    String script =
        function("Never", "call DoNothing()")
            + function("main", "loop\nexitwhen bj_PI > 3\ncall Never()\nendloop");

    Report report = open(script).run(line -> {});

    assertThat(report.coverage().functions()).extracting("run", "total").containsExactly(1, 2);
    assertThat(report.coverage().lines()).extracting("run", "total").containsExactly(3, 6);
  }

  @Test
  void aFunctionMayHaveMoreLocalsAndPartsThanLuaHasRegisters() throws IOException {
    String locals = repeat(600, i -> "local integer n" + i + " = " + i + "\n");
    String text = "\"\"" + repeat(600, i -> "+I2S(n" + i + ")");
    String loops =
        "loop\n".repeat(60) + "set n599=n599+n1\n" + "exitwhen true\nendloop\n".repeat(60);

    assertThat(
            output(
                function("main", locals + loops + say("n599") + say("StringLength(" + text + ")"))))
        .containsExactly("600", "1690");
  }

  @Test
  void aScriptMayHaveMoreFunctionsThanALuaFunctionHolds() throws IOException {
    int count = (1 << 18) + 1;
    String functions =
        repeat(count, i -> "function f" + i + " takes nothing returns nothing\nendfunction\n");

    assertThat(output(functions + function("main", "call f" + (count - 1) + "()\n" + say("1"))))
        .containsExactly("1");
  }

  @Test
  void aMapKnowsTheNamesInTheUsersBlizzardJ() throws IOException {
    Path helpers =
        Files.writeString(
            folder.resolve("Blizzard.j"),
            "function Seven takes nothing returns integer\nreturn 7\nendfunction");
    Path map = Files.writeString(folder.resolve("war3map.j"), function("main", say("Seven() / 2")));
    List<String> lines = new ArrayList<>();

    Lockstep.open(map, Maps.QUICK.toBuilder().blizzardJ(helpers).build()).run(lines::add);

    assertThat(lines).containsExactly("3");
  }

  private static String repeat(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(joining());
  }

  private static String say(String integer) {
    return "call DisplayTextToPlayer(Player(0),0,0,I2S(" + integer + "))\n";
  }

  private static String function(String name, String body) {
    return "function " + name + " takes nothing returns nothing\n" + body + "\nendfunction\n";
  }

  private Position cause(String script) throws IOException {
    return open(script).run(line -> {}).errors().get(0).cause().position();
  }

  private List<String> output(String script) throws IOException {
    List<String> lines = new ArrayList<>();
    Maps.assertClean(open(script).run(lines::add));
    return lines;
  }

  private Lockstep open(String script) throws IOException {
    return Lockstep.open(
        Files.writeString(folder.resolve("war3map.j"), script, ISO_8859_1), Maps.QUICK);
  }
}
