package lockstep.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.host.Host;
import lockstep.lua.host.Limits;
import lockstep.lua.host.Outcome;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * Runs each file under {@code scripts/} as a chunk named {@code script}. Its comments say what must
 * happen, in order: {@code -- expect: LINE} for each printed line, and {@code -- error: MESSAGE} if
 * it ends with an error.
 */
class ScriptsTest {
  private static final Path SCRIPTS = Path.of("src/test/resources/scripts");
  private static final Pattern EXPECTATION = Pattern.compile("-- ((?:expect|error):.*)");

  @TestFactory
  List<DynamicTest> scripts() throws IOException {
    try (Stream<Path> files = Files.walk(SCRIPTS)) {
      return files
          .filter(Files::isRegularFile)
          .sorted()
          .map(file -> dynamicTest(SCRIPTS.relativize(file).toString(), () -> check(file)))
          .toList();
    }
  }

  private static void check(Path file) throws IOException {
    byte[] source = Files.readAllBytes(file);
    List<String> expected =
        EXPECTATION
            .matcher(new String(source, UTF_8))
            .results()
            .map(match -> match.group(1).stripTrailing())
            .toList();
    assertThat(expected).as("expectations in %s", file).isNotEmpty();
    assertThat(run(source)).as("%s", file).containsExactlyElementsOf(expected);
  }

  private static List<String> run(byte[] source) {
    List<String> events = new ArrayList<>();
    Host host =
        new Host() {
          @Override
          public void print(LuaString line) {
            events.add(("expect: " + Text.decode(line)).stripTrailing());
          }
        };
    LuaState state = GameLua.create(host, Limits.DEFAULT);
    LuaValue main = state.instantiate(LuaCompiler.compile(source, "script").main());
    if (state.spawn(main, LuaValue.NONE).resume() instanceof Outcome.Failed failed) {
      events.add("error: " + failed.message());
    }
    return events;
  }
}
