package lockstep.lua.synced;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class BundleBindingTest {
  private static final String BUNDLE = new String(Lab.resource("bundle.lua"), UTF_8);
  private static final String NAMES = "return ts.SyncedMap.name .. ', ' .. ts.SyncedSet.name";
  private static final String SUBCLASS =
      """
      local base = ts.SyncedMap.prototype
      local Sub = { prototype = setmetatable({ __index = base.__index }, base) }
      local function new(class, ...)
        local object = setmetatable({}, class.prototype)
        object:____constructor(...)
        return object
      end
      """;

  private final Lab lab = new Lab();

  private void load(String script) {
    BundleBinding bundle = BundleBinding.prepare(script.getBytes(UTF_8));
    bundle.install(lab.state);
    lab.state.env().rawset("ts", lab.run(bundle.script(), "bundle.lua"));
  }

  @Test
  void changesOneLineOfEachModuleAndMovesNothing() {
    List<String> before = BUNDLE.lines().toList();
    List<String> after =
        new String(BundleBinding.prepare(BUNDLE.getBytes(UTF_8)).script(), UTF_8).lines().toList();

    assertThat(after.stream().map(String::length))
        .containsExactlyElementsOf(before.stream().map(String::length).toList());
    assertThat(IntStream.range(0, before.size()).filter(i -> !before.get(i).equals(after.get(i))))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "lua_modules.", "lua_modules..pnpm.a@1.node_modules."})
  void swapsUnderAnyPrefix(String prefix) {
    load(BUNDLE.replace("vendor.", prefix));

    assertThat(lab.eval(NAMES)).isEqualTo("SyncedMap, SyncedSet");
  }

  @Test
  void swapsWithWindowsLineEnds() {
    load(BUNDLE.replace("\n", "\r\n"));

    assertThat(lab.eval(NAMES)).isEqualTo("SyncedMap, SyncedSet");
  }

  @Test
  void swapsInAMinifiedBundle() {
    load(
        BUNDLE
            .replaceAll("--.*", "")
            .replace("require", "c")
            .replace("____lualib", "a")
            .replace(" = ", "=")
            .replace(")\n", ")"));

    assertThat(lab.eval(NAMES)).isEqualTo("SyncedMap, SyncedSet");
  }

  @Test
  void leavesOtherScriptsAndTheirGlobalsAlone() {
    String other = BUNDLE.replace("vendor.", "not-");
    int globals = lab.state.env().count();
    BundleBinding bundle = BundleBinding.prepare(other.getBytes(UTF_8));
    bundle.install(lab.state);

    assertThat(bundle.script()).asString(UTF_8).isEqualTo(other);
    assertThat(lab.state.env().count()).isEqualTo(globals);
  }

  @Test
  void constructorInsertsThroughAnOverrideThatMayYield() {
    load(BUNDLE);

    assertThat(
            lab.eval(
                SUBCLASS
                    + """
                    function Sub.prototype:set(key, value)
                      return base.set(self, key, coroutine.yield(value))
                    end
                    local step = coroutine.wrap(function() return new(Sub, { { "k", 1 } }) end)
                    local map = step(step() + 10)
                    return map:get("k") .. " " .. map.size .. " " .. tostring(map.unknown)
                    """))
        .isEqualTo("11 1 nil");
  }

  @Test
  void hasWhatSubclassesAndInstanceofLookFor() {
    load(BUNDLE);

    assertThat(
            lab.eval(
                SUBCLASS
                    + """
                    function Sub.prototype:entries() return "overridden" end
                    local map = new(Sub, { { 1, 1 }, { 2, 2 } })
                    return base._descriptors.size.get(map) .. " " .. map[ts.iteratorSymbol](map)
                      .. " " .. map.constructor.name .. " " .. new(ts.SyncedSet, "abca").size
                    """))
        .isEqualTo("2 overridden SyncedMap 3");
  }
}
