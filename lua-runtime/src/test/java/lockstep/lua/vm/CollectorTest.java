package lockstep.lua.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lockstep.lua.value.Holder;
import lockstep.lua.value.HostValue;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import org.junit.jupiter.api.Test;
import org.luaj.vm2.LuaValue;

class CollectorTest {
  private static final Holder NO_ROOTS = sink -> {};

  private final Sandbox lua = new Sandbox();

  CollectorTest() {
    lua.run(
        """
        function weak(mode, t) return setmetatable(t or {}, {__mode = mode}) end
        function count(t) local n = 0 for _ in pairs(t) do n = n + 1 end return n end
        """);
  }

  private List<Table> collect() {
    return lua.state.collect(NO_ROOTS, Collector.Policy.ALL);
  }

  @Test
  void weakValuesGoOnlyWhenAskedAndOnlyIfTheyAreObjects() {
    assertThat(lua.state.hasCollectables()).isFalse();
    lua.run(
        "kept = {} cache = weak('v', {{}, kept, 'text', 4, print, function() return kept end})");
    assertThat(lua.state.hasCollectables()).isTrue();
    assertThat(lua.run("return count(cache)")).isEqualTo("6");
    collect();
    assertThat(lua.run("return count(cache) .. tostring(cache[1]) .. tostring(cache[6])"))
        .isEqualTo("4nilnil");
  }

  @Test
  void weakKeysAreEphemerons() {
    lua.run(
        """
        links = weak('k')
        local cycle = {}
        links[cycle] = {cycle}
        for _ = 1, 50000 do
          local key = {}
          links[key], head = {head}, key
        end
        """);
    collect();
    assertThat(lua.run("return count(links)")).isEqualTo("50000");
    lua.run("head = nil");
    collect();
    assertThat(lua.run("return count(links)")).isEqualTo("0");
  }

  @Test
  void finalizersAreDueOnceInReverseOrder() {
    lua.run(
        """
        byValue, byKey = weak('v'), weak('k')
        for i = 1, 3 do
          local object = setmetatable({i}, {__gc = print})
          byValue[i], byKey[object] = object, true
        end
        """);
    assertThat(collect()).extracting(table -> table.rawget(1).toint()).containsExactly(3, 2, 1);
    assertThat(lua.run("return count(byValue) .. count(byKey)")).isEqualTo("03");
    assertThat(collect()).isEmpty();
    assertThat(lua.run("return count(byKey)")).isEqualTo("0");
  }

  @Test
  void sleepingTasksAndCoroutinesKeepTheirLocals() {
    Task task =
        lua.task(
            """
            cache = weak('v')
            local function hold(key, pause) local mine = {} cache[key] = mine pause() end
            co = coroutine.wrap(hold)
            co(1, coroutine.yield)
            hold(2, sleep)
            """);
    task.resume();
    lua.state.collect(task, Collector.Policy.ALL);
    assertThat(lua.run("return count(cache)")).isEqualTo("2");
    task.resume();
    lua.run("co = nil");
    lua.state.collect(task, Collector.Policy.ALL);
    assertThat(lua.run("return count(cache)")).isEqualTo("0");
  }

  @Test
  void policyHoldsBackAndHearsOfWhatIsCleared() {
    lua.run(
        "held, open = weak('v', {{}}), weak('v', {a = {}, b = setmetatable({}, {__gc = print})})");
    List<String> cleared = new ArrayList<>();
    Collector.Policy policy =
        new Collector.Policy() {
          @Override
          public boolean clears(Table weak) {
            return !weak.raweq(lua.state.get("held"));
          }

          @Override
          public boolean finalizes(Table table) {
            return false;
          }

          @Override
          public void cleared(Table weak, LuaValue key) {
            cleared.add(Text.decode(key));
          }
        };
    assertThat(lua.state.collect(NO_ROOTS, policy)).isEmpty();
    assertThat(cleared).containsExactly("a");
    assertThat(lua.run("return count(held) .. count(open)")).isEqualTo("11");
  }

  @Test
  void hostValuesSurviveIfReachedOrShared() {
    Handle inner = new Handle(true, LuaValue.NIL);
    Handle dropped = new Handle(true, LuaValue.NIL);
    lua.state.set("outer", new Handle(true, inner));
    lua.state
        .load("cache = weak('v', {...})")
        .call(inner, dropped, new Handle(false, LuaValue.NIL));
    collect();
    assertThat(lua.state.survived(inner)).isTrue();
    assertThat(lua.state.survived(dropped)).isFalse();
    assertThat(lua.run("return count(cache) .. tostring(cache[2])")).isEqualTo("2nil");
  }

  private static final class Handle extends HostValue {
    private final boolean collectable;
    private final LuaValue content;

    Handle(boolean collectable, LuaValue content) {
      this.collectable = collectable;
      this.content = content;
    }

    @Override
    public String kind() {
      return "handle";
    }

    @Override
    public boolean collectable() {
      return collectable;
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      sink.accept(content);
    }
  }
}
