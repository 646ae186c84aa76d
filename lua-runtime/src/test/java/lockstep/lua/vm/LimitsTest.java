package lockstep.lua.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import lockstep.lua.host.LimitExceeded;
import lockstep.lua.host.LimitExceeded.Limit;
import lockstep.lua.host.Limits;
import lockstep.lua.host.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luaj.vm2.LuaValue;

class LimitsTest {
  private static final Limits SMALL = new Limits(20_000_000, 1000, 1 << 20, 4 << 20);

  private static LimitExceeded exceed(Sandbox lua, String script) {
    return catchThrowableOfType(LimitExceeded.class, () -> lua.task(script).resume());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do end",
        "::again:: goto again",
        "for _ = 1, 1 / 0 do end",
        "local function f() return f() end f()",
        "while true do pcall(function() repeat until false end) end",
        "while true do pcall(error) end",
        "coroutine.resume(coroutine.create(function() while true do end end))",
        "xpcall(error, function() while true do end end)",
        "load(function() while true do end end)",
        "error(setmetatable({}, {__tostring = function() while true do end end}))",
        "for _ in ipairs(setmetatable({}, {__index = rawequal})) do end"
      })
  void endlessLoopEndsAtTheStepLimit(String script) {
    Sandbox lua = new Sandbox(new Limits(100_000, 1000, 1 << 20, 4 << 20));
    LimitExceeded exceeded = exceed(lua, "\n" + script);
    assertThat(exceeded.limit()).isEqualTo(Limit.STEPS);
    assertThat(exceeded.stack().get(0).line()).isEqualTo(2);
    assertThat(lua.run("return 'usable'")).isEqualTo("usable");
  }

  @Test
  void interruptingTheThreadEndsALoopThatCatchesErrors() {
    Sandbox lua = new Sandbox();
    lua.define(
        "interrupt",
        none -> {
          Thread.currentThread().interrupt();
          return none;
        });
    Task task = lua.task("interrupt() while true do pcall(function() repeat until false end) end");
    Throwable thrown = catchThrowable(task::resume);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(thrown).isInstanceOf(CancellationException.class);
    assertThat(lua.run("return 'usable'")).isEqualTo("usable");
  }

  @Test
  void budgetStartsAnewOnlyAtTheOutermostResume() {
    Sandbox lua = new Sandbox(new Limits(1000, 100, 100, 1 << 20));
    lua.run("function work() for _ = 1, 600 do end end");
    Task task = lua.task("work() sleep() work()");
    task.resume();
    assertThat(task.resume()).isInstanceOf(Outcome.Finished.class);
    lua.define(
        "execute",
        args -> {
          lua.state.spawn(args.arg1(), LuaValue.NONE).resume();
          return LuaValue.NONE;
        });
    assertThat(exceed(lua, "execute(work) execute(work)").limit()).isEqualTo(Limit.STEPS);
  }

  @Test
  void longLoopsCountEachInstructionOnce() {
    String script = "n = 0 for _ = 1, 3000000 do end for _ in next, {1} do end n = 1";
    assertThat(new Sandbox(new Limits(3_000_100, 100, 100, 1 << 20)).run(script + " return n"))
        .isEqualTo("1");
    assertThat(exceed(new Sandbox(new Limits(2_999_900, 100, 100, 1 << 20)), script).limit())
        .isEqualTo(Limit.STEPS);
  }

  @Test
  void zeroStepsIsNoLimit() {
    assertThat(new Sandbox(new Limits(0, 100, 100, 1 << 20)).run("for _ = 1, 9 do end return 1"))
        .isEqualTo("1");
  }

  @Test
  void recursionOverflowsAtTheCallDepth() {
    Sandbox lua = new Sandbox(SMALL);
    Outcome.Failed failed = lua.fail("depth = 1 local function f() depth = depth + 1 f() end f()");
    assertThat(failed.message()).isEqualTo("test:1: stack overflow");
    assertThat(failed.overflow()).isTrue();
    assertThat(lua.run("return depth")).isEqualTo("1000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local v = setmetatable({}, {__tostring = tostring}) tostring(v)",
        "local function f() return coroutine.wrap(f)() end f()",
        "local v = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) return v.x"
      })
  void otherKindsOfRecursionOverflowInLuaToo(String script) {
    assertThat(new Sandbox().fail(script).overflow()).isTrue();
  }

  @Test
  void stringCannotPassItsLimit() {
    assertThat(
            exceed(
                    new Sandbox(SMALL),
                    "local s = 'x' while true do pcall(function() s = s .. s end) end")
                .limit())
        .isEqualTo(Limit.STRING_LENGTH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t[n] = n + 0.5",
        "t = {t}",
        "t['key' .. n] = true",
        "rawset(t, -n, true)",
        "local inner = t t = function() return inner end",
        "t[n] = coroutine.create(coroutine.yield) coroutine.resume(t[n])",
        "setmetatable({}, finalized)"
      })
  void growthEndsAtTheMemoryLimitAndAlwaysAtTheSamePoint(String growth) {
    String script =
        "local t, finalized = {}, {__gc = print} n = 0 while true do n = n + 1 " + growth + " end";
    Sandbox first = new Sandbox(SMALL);
    Sandbox second = new Sandbox(SMALL);
    assertThat(exceed(first, script).limit()).isEqualTo(Limit.MEMORY);
    exceed(second, script);
    assertThat(second.run("return n")).isEqualTo(first.run("return n"));
  }

  @Test
  void garbageAndSharedStringsDoNotCount() {
    assertThat(
            new Sandbox(SMALL)
                .run(
                    """
        local big, t = 'x', {}
        for _ = 1, 19 do big = big .. big end
        for i = 1, 200000 do t[i % 1000] = {big} end
        return #t
        """))
        .isEqualTo("999");
  }

  @Test
  void whatTheHostKeepsCounts() {
    List<LuaValue> kept = new ArrayList<>();
    Sandbox lua =
        new Sandbox(SMALL) {
          @Override
          public void listValues(Consumer<LuaValue> sink) {
            kept.forEach(sink);
          }
        };
    lua.define("keep", args -> LuaValue.valueOf(kept.add(args.arg1())));
    assertThat(exceed(lua, "for _ = 1, 200000 do keep({}) end").limit()).isEqualTo(Limit.MEMORY);
  }
}
