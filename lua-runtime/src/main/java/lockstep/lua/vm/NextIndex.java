package lockstep.lua.vm;

import lockstep.lua.function.Pair;
import lockstep.lua.value.Numbers;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** The iterator of {@code ipairs}. The executor calls it only where a table has no raw value. */
public final class NextIndex extends VarArgFunction {
  private final LuaState state;

  public NextIndex(LuaState state) {
    this.state = state;
  }

  @Override
  public Varargs invoke(Varargs args) {
    LuaInteger last = Numbers.toInteger(args.arg(2));
    if (last == null) {
      String got = state.typeName(args.arg(2));
      throw ScriptError.badArgument(2, "for iterator", "number expected, got " + got);
    }
    LuaValue index = valueOf(last.v + 1);
    LuaValue value = state.index(args.arg1(), index);
    return value.isnil() ? NIL : new Pair(index, value);
  }
}
