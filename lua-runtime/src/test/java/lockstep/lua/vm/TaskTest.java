package lockstep.lua.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lockstep.lua.function.Continuation;
import lockstep.lua.function.ResumableFunction;
import lockstep.lua.function.Step;
import lockstep.lua.host.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

class TaskTest {
  private final Sandbox lua = new Sandbox();

  @Test
  void suspensionPassesThroughPcallAndMetamethods() {
    Task task =
        lua.task(
            """
            local v = setmetatable({}, {__index = function(_, key) return sleep(key) end})
            print(pcall(function() return v.first, v.second end))
            """);
    assertThat(task.resume()).isEqualTo(new Outcome.Suspended("first", true));
    assertThat(lua.run("return 'others run meanwhile'")).isEqualTo("others run meanwhile");
    assertThat(task.resume()).isEqualTo(new Outcome.Suspended("second", true));
    assertThat(task.resume(LuaValue.valueOf(7))).isInstanceOf(Outcome.Finished.class);
    assertThat(lua.printed).containsExactly("true    nil    7");
    assertThatThrownBy(task::resume).hasMessage("the task has ended");
  }

  @Test
  void resumableFunctionsCallbackMaySleepOrYield() {
    lua.state.set("twice", new Twice());
    Task task = lua.task("print(twice(function(n) sleep(n) return n + 1 end))");
    assertThat(task.resume()).isEqualTo(new Outcome.Suspended("1", true));
    assertThat(task.resume()).isEqualTo(new Outcome.Suspended("2", true));
    task.resume();
    lua.run("local co = coroutine.wrap(twice) print(co(coroutine.yield), co(5), co(6))");
    assertThat(lua.printed).containsExactly("3", "1    5    6");
    assertThat(new Twice().call(lua.state.load("return ... * 3")).toint()).isEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "co = coroutine.create(sleep) coroutine.resume(co, 'zz')",
        "pcall(tostring, setmetatable({}, {__tostring = function() sleep('zz') end}))"
      })
  void suspensionThatCannotBeResumedAbandonsTheTask(String script) {
    assertThat(lua.task(script + " print('never')").resume())
        .isEqualTo(new Outcome.Suspended("zz", false));
    assertThat(lua.printed).isEmpty();
    assertThat(lua.state.currentTask()).isNull();
    assertThat(lua.run("return co == nil or coroutine.status(co) == 'dead'")).isEqualTo("true");
  }

  @Test
  void nestedTaskFailsAndSleepsOnItsOwn() {
    List<Outcome> outcomes = new ArrayList<>();
    lua.define(
        "execute",
        args -> {
          outcomes.add(lua.state.spawn(args.arg1(), args.subargs(2)).resume());
          return LuaValue.NONE;
        });
    lua.run(
        "coroutine.wrap(function() execute(error, 'x') execute(sleep, 'y') execute(coroutine.isyieldable) end)()");
    assertThat(((Outcome.Failed) outcomes.get(0)).message()).isEqualTo("x");
    assertThat(outcomes.subList(1, 3))
        .containsExactly(new Outcome.Suspended("y", true), new Outcome.Finished(LuaValue.FALSE));
  }

  @Test
  void failureTellsWhereItAroseInsideACoroutine() {
    Outcome.Failed failed =
        lua.fail(
            """
            local function inner() return nil + 1 end
            local co = coroutine.wrap(function() inner() end)
            co()
            """);
    assertThat(failed.message())
        .isEqualTo("test:3: test:1: attempt to perform arithmetic on a nil value");
    assertThat(Sandbox.lines(failed.stack())).containsExactly(1, 2, 3);
    assertThat(failed.overflow()).isFalse();
  }

  @Test
  void errorFromJavaIsPlacedAtTheCaller() {
    lua.define("plain", args -> LuaValue.error("no"));
    lua.define(
        "picky",
        args -> {
          throw ScriptError.badArgument(2, "picky", "too big");
        });
    assertThat(lua.fail("\nreturn plain()").message()).isEqualTo("test:2: no");
    assertThat(lua.fail("picky()").message())
        .isEqualTo("test:1: bad argument #2 to 'picky' (too big)");
    assertThat(lua.fail("_G:picky()").message())
        .isEqualTo("test:1: bad argument #1 to 'picky' (too big)");
  }

  @Test
  void errorObjectWithoutTextIsStillDescribed() {
    assertThat(lua.fail("error({})").message()).isEqualTo("(error object is a table value)");
    assertThat(lua.fail("error(setmetatable({message = 'm'}, {__tostring = error}))").message())
        .isEqualTo("m");
  }

  @Test
  void stateWorksAsLuajGlobals() {
    Globals globals = lua.state;
    globals.set("x", 20);
    assertThat(globals.load("y = #'😀' return x + ...").call(LuaValue.valueOf(1)).toint())
        .isEqualTo(21);
    assertThat(globals.get("y").toint()).isEqualTo(4);
    assertThatThrownBy(() -> globals.load("error('boom')", "a").call())
        .isInstanceOf(LuaError.class)
        .hasMessage("a:1: boom");
  }

  @Test
  void stockValuesDoNotReachScripts() {
    lua.define("double", args -> LuaValue.valueOf(0.1));
    lua.define("stock", args -> new LuaTable());
    assertThat(lua.run("return double() == 0.1")).isEqualTo("true");
    assertThatThrownBy(() -> lua.run("local t = stock()"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void statesDoNotShareTheStringMetatable() {
    lua.run("getmetatable('').__index = function() return 'changed' end");
    assertThat(lua.run("return ('').x")).isEqualTo("changed");
    assertThat(new Sandbox().run("return ('').x")).isEqualTo("nil");
  }

  /** Gives {@code f(f(1))}. */
  private static final class Twice extends ResumableFunction {
    @Override
    public Step start(Varargs args) {
      return new Again(args.arg1(), 2).resume(ONE);
    }
  }

  private record Again(LuaValue function, int left) implements Continuation {
    @Override
    public Step resume(Varargs results) {
      return left == 0
          ? new Step.Done(results)
          : new Step.Call(function, results, new Again(function, left - 1));
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      sink.accept(function);
    }
  }
}
