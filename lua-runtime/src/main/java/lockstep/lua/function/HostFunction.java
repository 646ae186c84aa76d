package lockstep.lua.function;

import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/**
 * A Java function that reads its arguments straight from the stack, which spares each call a copy.
 */
public abstract class HostFunction extends VarArgFunction {
  /** It must have read the arguments before any Lua runs, and may not keep or change the array. */
  public abstract Varargs run(LuaValue[] stack, int first, int count);

  @Override
  public final Varargs invoke(Varargs args) {
    LuaValue[] values = new LuaValue[args.narg()];
    for (int i = 0; i < values.length; i++) {
      values[i] = args.arg(i + 1);
    }
    return run(values, 0, values.length);
  }
}
