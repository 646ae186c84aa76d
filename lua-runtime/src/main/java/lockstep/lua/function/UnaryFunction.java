package lockstep.lua.function;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/**
 * A Java function that is mostly called with one value for one result, as {@code math.sqrt} is. The
 * executor makes such a call without a list of arguments.
 */
public final class UnaryFunction extends VarArgFunction {
  private final Shortcut shortcut;
  private final LuaValue whole;

  /** The usual case. It may not raise an error or run Lua code. */
  public interface Shortcut {
    /** Null leaves the call to the whole function. */
    @Nullable LuaValue apply(LuaValue argument);
  }

  public UnaryFunction(Shortcut shortcut, LuaValue whole) {
    this.shortcut = shortcut;
    this.whole = whole;
  }

  public @Nullable LuaValue tryCall(LuaValue argument) {
    return shortcut.apply(argument);
  }

  @Override
  public Varargs invoke(Varargs args) {
    return whole.invoke(args);
  }
}
