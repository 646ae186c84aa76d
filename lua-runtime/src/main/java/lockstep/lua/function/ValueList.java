package lockstep.lua.function;

import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** One or more values: an array that nobody changes, from some index on. */
public final class ValueList extends Varargs {
  private final LuaValue[] values;
  private final int from;

  public ValueList(LuaValue[] values, int from) {
    this.values = values;
    this.from = from;
  }

  @Override
  public LuaValue arg(int i) {
    return i > 0 && i <= narg() ? values[from + i - 1] : LuaValue.NIL;
  }

  @Override
  public int narg() {
    return values.length - from;
  }

  @Override
  public LuaValue arg1() {
    return values[from];
  }

  @Override
  public Varargs subargs(int start) {
    return start > narg() ? LuaValue.NONE : new ValueList(values, from + start - 1);
  }
}
