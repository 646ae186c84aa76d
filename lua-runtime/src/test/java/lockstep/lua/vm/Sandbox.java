package lockstep.lua.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import lockstep.lua.GameLua;
import lockstep.lua.host.Host;
import lockstep.lua.host.Limits;
import lockstep.lua.host.Outcome;
import lockstep.lua.host.StackEntry;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** A state for tests, which records what it prints and has a {@code sleep} native. */
class Sandbox implements Host {
  final List<String> printed = new ArrayList<>();
  final LuaState state;

  Sandbox() {
    this(Limits.DEFAULT);
  }

  Sandbox(Limits limits) {
    state = GameLua.create(this, limits);
    define("sleep", args -> state.suspend(Text.decode(args.arg1())));
  }

  @Override
  public void print(LuaString line) {
    printed.add(Text.decode(line));
  }

  final void define(String name, Function<Varargs, Varargs> body) {
    state.set(
        name,
        new VarArgFunction() {
          @Override
          public Varargs invoke(Varargs args) {
            return body.apply(args);
          }
        });
  }

  Task task(String source) {
    return state.spawn(state.load(source, "test"), LuaValue.NONE);
  }

  /** Runs a script that must finish, and gives its first result as text. */
  String run(String source) {
    Outcome outcome = task(source).resume();
    assertThat(outcome).isInstanceOf(Outcome.Finished.class);
    return Text.decode(((Outcome.Finished) outcome).values().arg1());
  }

  Outcome.Failed fail(String source) {
    return (Outcome.Failed) task(source).resume();
  }

  static List<Integer> lines(List<StackEntry> stack) {
    return stack.stream().map(StackEntry::line).toList();
  }
}
