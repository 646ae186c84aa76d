package lockstep.lua.synced;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import lockstep.lua.host.LimitExceeded;
import lockstep.lua.host.Limits;
import lockstep.lua.vm.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luaj.vm2.Globals;
import org.luaj.vm2.lib.jse.JsePlatform;

/** What plain Lua has beyond the conformance suite. */
final class SyncedBindingTest {
  private static final String PLAIN_SURFACE =
      """
      local map = SyncedMap.new({ { "b", 2 }, { "c" }, { "a", 1.5 } })
      local parts = { type(map), #map, map.size }
      for key, value in pairs(map) do parts[#parts + 1] = key .. "=" .. tostring(value) end
      for value in map:values() do parts[#parts + 1] = value end
      map:forEach(function(_, key) parts[#parts + 1] = key end)
      for a, b in pairs(SyncedSet.new({ 1, 2 }, function(x, y) return y - x end)) do
        parts[#parts + 1] = a + b
      end
      for _, item in pairs({ "plain" }) do parts[#parts + 1] = item end
      return table.concat(parts, " ")
      """;
  private static final String PLAIN_RESULT = "table 3 3 a=1.5 b=2 c=nil 1.5 2 a b c 4 2 plain";

  private final AtomicInteger uses = new AtomicInteger();

  private Lab lab(boolean twin, boolean dev) {
    Lab lab = new Lab();
    SyncedBinding.install(lab.state, dev, uses::incrementAndGet);
    if (twin) {
      lab.run(Lab.library("synced"), "synced.lua");
    }
    return lab;
  }

  @Test
  void worksInStockLuaJ() {
    Globals stock = JsePlatform.standardGlobals();
    SyncedBinding.install(stock, false, () -> {});

    assertThat(stock.load(PLAIN_SURFACE).call().tojstring()).isEqualTo(PLAIN_RESULT);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void hasLengthPairsAndIterators(boolean twin) {
    assertThat(lab(twin, false).eval(PLAIN_SURFACE)).isEqualTo(PLAIN_RESULT);
    assertThat(uses).hasValue(twin ? 0 : 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void takesDevModeFromTheHost(boolean twin) {
    assertThatThrownBy(() -> lab(twin, true).eval("\nlocal set = SyncedSet.new({ 1, 'a' })"))
        .hasMessageStartingWith("test:2: reforged-ts: SyncedSet");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void refusesBadArguments(boolean twin) {
    Lab lab = lab(twin, false);

    assertThatThrownBy(() -> lab.eval("SyncedMap.new(5)"))
        .hasMessage(
            "test:1: bad argument #1 to 'new' (list, collection or comparator expected, got number)");
    assertThatThrownBy(() -> lab.eval("SyncedMap.new({ 1 })"))
        .hasMessage("test:1: bad argument #1 to 'new' (entry {key, value} expected, got number)");
    assertThatThrownBy(() -> lab.eval("SyncedMap.new({}, {})"))
        .hasMessage("test:1: bad argument #2 to 'new' (function expected, got table)");
  }

  @Test
  void keepsAliveWhatItHoldsAndNothingElse() {
    Lab lab = lab(false, false);
    lab.eval(
        """
        weak = setmetatable({}, { __mode = "v" })
        local function watched(name) weak[name] = { rank = #name } return weak[name] end
        local ranks = watched("comparator's")
        map = SyncedMap.new(function(a, b) return a.rank - b.rank + 0 * ranks.rank end)
        map:set(watched("key"), watched("value")):set(watched("deleted"), watched("its value"))
        map:forEach(function() end)
        map:delete(weak.deleted)
        iterator = SyncedMap.new({ { 1, watched("iterator's") } }):values()
        """);
    lab.state.collect(sink -> {}, Collector.Policy.ALL);

    assertThat(
            lab.eval(
                """
                local names = {}
                for name in pairs(weak) do names[#names + 1] = name end
                return table.concat(names, " ")
                """))
        .isEqualTo("comparator's key value iterator's");
  }

  @Test
  void fillingFromAnEndlessListMeetsTheStepLimit() {
    Limits usual = Limits.DEFAULT;
    Lab lab =
        new Lab(new Limits(10_000, usual.callDepth(), usual.stringBytes(), usual.memoryBytes()));
    SyncedBinding.install(lab.state, false, () -> {});

    assertThatThrownBy(() -> lab.eval("SyncedSet.new(setmetatable({}, { __index = type }))"))
        .isInstanceOf(LimitExceeded.class);
  }
}
