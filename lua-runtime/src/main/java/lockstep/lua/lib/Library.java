package lockstep.lua.lib;

import lockstep.lua.function.UnaryFunction;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/**
 * A table that is being filled with library functions. Errors put the prefix before their names.
 */
public record Library(LuaState state, Table table, String prefix) {
  public Library(LuaState state, Table table) {
    this(state, table, "");
  }

  /** What a library function does. */
  public interface Body {
    Varargs run(Arguments args);
  }

  private static final class Builtin extends VarArgFunction {
    private final LuaState state;
    private final Body body;

    Builtin(LuaState state, String name, Body body) {
      this.state = state;
      this.name = name;
      this.body = body;
    }

    @Override
    public Varargs invoke(Varargs args) {
      return body.run(new Arguments(state, name, args));
    }
  }

  /** Makes a new global table. */
  public static Library named(LuaState state, String name) {
    Table table = new Table();
    state.env().rawset(Text.of(name), table);
    return new Library(state, table, name.concat("."));
  }

  public void define(String name, Body body) {
    put(name, function(prefix.concat(name), body));
  }

  /** {@code shortcut} gives what {@code body} would for one argument, or null. */
  void define(String name, UnaryFunction.Shortcut shortcut, Body body) {
    put(name, new UnaryFunction(shortcut, function(prefix.concat(name), body)));
  }

  /** Makes a function that the table does not hold. */
  LuaValue function(String name, Body body) {
    return new Builtin(state, name, body);
  }

  public void put(String name, LuaValue value) {
    table.rawset(Text.of(name), value);
  }
}
