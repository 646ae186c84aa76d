package lockstep.lua.function;

import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Two arguments. LuaJ's own pair makes a virtual call to reach the second, and to count. */
public final class Pair extends Varargs {
  private final LuaValue first;
  private final LuaValue second;

  public Pair(LuaValue first, LuaValue second) {
    this.first = first;
    this.second = second;
  }

  @Override
  public LuaValue arg(int i) {
    return switch (i) {
      case 1 -> first;
      case 2 -> second;
      default -> LuaValue.NIL;
    };
  }

  @Override
  public int narg() {
    return 2;
  }

  @Override
  public LuaValue arg1() {
    return first;
  }

  @Override
  public Varargs subargs(int start) {
    return switch (start) {
      case 1 -> this;
      case 2 -> second;
      default -> LuaValue.NONE;
    };
  }
}
