package lockstep.lua.vm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.host.Probe;
import lockstep.lua.value.Table;
import org.junit.jupiter.api.Test;
import org.luaj.vm2.LuaValue;

/** What a host can see of a running script: its stack, its coverage and its comparisons. */
class WatchingTest {
  private final Sandbox lua = new Sandbox();
  private final List<Integer> whole = new ArrayList<>();
  private final List<Integer> ofTask = new ArrayList<>();

  WatchingTest() {
    lua.define(
        "look",
        args -> {
          lua.state.walkStack((code, pc) -> whole.add(code.line(pc)));
          lua.state.walkTask((code, pc) -> ofTask.add(code.line(pc)));
          return LuaValue.EMPTYSTRING;
        });
  }

  @Test
  void walkGoesThroughCoroutinesJavaAndEnclosingTasks() {
    lua.define(
        "execute",
        args -> {
          lua.state.spawn(args.arg1(), LuaValue.NONE).resume();
          return LuaValue.NONE;
        });
    lua.run(
        """
        local v = setmetatable({}, {__tostring = function() return look() end})
        local function body() tostring(v) end
        local function action() pcall(coroutine.wrap(body)) end
        execute(action)
        """);
    assertThat(whole).containsExactly(1, 2, 3, 4);
    assertThat(ofTask).containsExactly(1, 2, 3);
  }

  @Test
  void tailCallsLeaveTheFirstAndTheLatestCallers() {
    lua.run(
        """
        local function last() look() end
        local function loop(n) if n > 0 then return loop(n - 1) end
          return last() end
        local function first() return loop(1000) end
        first()
        """);
    assertThat(whole).containsExactly(1, 3, 2, 2, 2, 2, 2, 2, 4, 5);
  }

  @Test
  void coverageMarksEntriesCallsAndBranchTargets() {
    String source =
        """
        local function unused() print(1) end
        if ... then
          taken = 1
        else
          skipped = 1
        end
        quiet = 1
        type(1)
        """;
    Chunk chunk = LuaCompiler.compile(source.getBytes(UTF_8), "test");
    byte[] marks = new byte[chunk.instructionCount()];
    lua.state.cover(chunk, marks);
    lua.state.instantiate(chunk.main()).call(LuaValue.TRUE);
    assertThat(IntStream.range(0, marks.length).filter(i -> marks[i] != 0).map(chunk.main()::line))
        .containsExactly(1, 3, 8, 8);
  }

  @Test
  void probeSeesComparisonsAndMisses() {
    List<String> seen = new ArrayList<>();
    LuaValue script =
        lua.state.load(
            "local s, t = ..., {a = 1} if s == '-go' or s < 'b' then return t.a, t[s] end");
    lua.state.setProbe(
        new Probe() {
          @Override
          public void compared(LuaValue a, LuaValue b) {
            seen.add(a + "?" + b);
          }

          @Override
          public void missed(Table table, LuaValue key) {
            seen.add("missed " + key);
          }

          @Override
          public void branched(Code code, int pc, boolean taken) {
            seen.add("branch");
          }
        });
    script.call("aa");
    assertThat(seen).containsExactly("aa?-go", "branch", "aa?b", "branch", "missed aa");
  }
}
