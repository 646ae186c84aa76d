package lockstep.emulator.repl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import lockstep.emulator.Lockstep;
import lockstep.emulator.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModulesTest {
  /** Shaped as a minified bundle is. Its cache holds each module's exports in a wrapper. */
  private static final String WRAPPING =
      """
      local a, b = {}, {}
      local function c(d)
        if not b[d] then
          if not a[d] then error("module '" .. d .. "' not found") end
          b[d] = { value = a[d](d) }
        end
        return b[d].value
      end
      """;

  /** Old compilers cache the exports themselves. */
  private static final String BARE =
      WRAPPING.replace("{ value = a[d](d) }", "a[d]()").replace(".value", "");

  private static final String MODULES =
      """
      a = {
        ["main"] = function()
          local state = c("game.state")
          function main() TimerStart(CreateTimer(), 1, true, function() state.wave = state.wave + 1 end) end
        end,
        ["game.state"] = function() return { wave = 0, value = "own" } end,
        ["ui.state"] = function() print("loading") return { open = true } end,
        ["game.hero_data"] = function() return "hero" end,
        ["lua_modules.kit.index"] = function() return "kit" end,
      }
      return c("main")
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLineGetsTheExportsThatTheMapUses(boolean wrapping) {
    Desk desk = Desk.of(folder, (wrapping ? WRAPPING : BARE) + MODULES);

    assertThat(desk.type("lobby.wait(3)", "require('game.state').wave")).containsExactly("3");
    assertThat(desk.session.inspector().namesInModule("src/game/state.ts", List.of(), ""))
        .containsOnlyKeys("wave", "value");
  }

  @Test
  void aModuleAnswersToItsPath() {
    Desk desk = Desk.of(folder, WRAPPING + MODULES);

    for (String path : List.of("src/game/state.ts", "./game/state", "src\\\\game\\\\state.ts")) {
      assertThat(desk.type("require('" + path + "').value")).containsExactly("\"own\"");
    }
    assertThat(desk.type("require('hero.data.ts'), require('kit'), require('node_modules/kit')"))
        .containsExactly("\"hero\", \"kit\", \"kit\"");
  }

  @Test
  void aModuleLoadsOnceAndNotForCompletion() {
    Desk desk = Desk.of(folder, WRAPPING + MODULES);

    assertThat(desk.session.inspector().modules()).hasSize(5).containsEntry("ui.state", "");
    assertThat(desk.session.inspector().namesInModule("ui.state", List.of(), "")).isEmpty();
    assertThat(desk.type("require('ui.state').open", "require('ui/state').open"))
        .containsExactly("loading", "true", "true");
  }

  @Test
  void aWrongNameIsAnErrorThatNamesModules() {
    Desk desk = Desk.of(folder, WRAPPING + MODULES);

    assertThat(desk.type("require('state')").get(0)).contains("can be game.state, ui.state");
    assertThat(desk.type("require('other/main.ts')").get(0))
        .contains("no module 'other/main.ts'; it has game.hero_data, game.state, main");
    assertThat(desk.type("require('')").get(0)).contains("no module ''");
    assertThat(desk.type("require()").get(0)).contains("module name or source path expected");
  }

  @Test
  void aListNamesTheModuleOfALibrarysCallback() {
    String library = "TimerStart(CreateTimer(), 9, false, function() end) return 1";
    String bundle = WRAPPING + MODULES.replace("return \"kit\"", library);
    Desk desk = Desk.of(folder, bundle.replaceAll("\\ba\\b", "____modules"));
    desk.type("require('kit')");

    assertThat(desk.session.inspector().list(ObjectListing.TIMERS, "of 9"))
        .singleElement()
        .satisfies(row -> assertThat(row.text()).contains("(module lua_modules.kit.index)"));
  }

  @Test
  void theMapsOwnRequireStillAnswers() {
    String own = "function require(name) return 'own ' .. name end\n";

    assertThat(Desk.of(folder, own + WRAPPING + MODULES).type("require('x')"))
        .containsExactly("\"own x\"");
    assertThat(Desk.blank().type("require")).containsExactly("nil");
  }

  @Test
  void aScenarioRequiresToo() {
    Path map = Desk.write(folder.resolve("war3map.lua"), WRAPPING + MODULES);
    Path scenario =
        Desk.write(
            folder.resolve("waves.lua"),
            "lobby.wait(2) error('wave ' .. require('src/game/state.ts').wave)");
    Options options = Options.defaults().toBuilder().scenario(scenario).matches(1).build();

    assertThat(Lockstep.open(map, options).fuzz().findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.toString()).contains("wave 2"));
  }
}
