package lockstep.lua.synced;

import java.util.Arrays;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** When two Lua values are the same key, and which of two comes first. */
final class LuaKeys {
  private LuaKeys() {}

  /** An object that equals another key's exactly when a Lua table would take the two as one. */
  static Object identity(Object key) {
    if (key instanceof LuaInteger || !(key instanceof LuaNumber number)) {
      return key;
    }
    double value = number.todouble();
    return (int) value == value ? LuaValue.valueOf((int) value) : Double.valueOf(value);
  }

  /** Lua's {@code <}: negative if {@code a} comes first, and otherwise not. */
  static int compare(LuaValue a, LuaValue b) {
    if (a instanceof LuaNumber && b instanceof LuaNumber) {
      return a.todouble() < b.todouble() ? -1 : 0;
    }
    if (a instanceof LuaString x && b instanceof LuaString y) {
      // LuaJ's own comparison takes bytes as signed.
      return Arrays.compareUnsigned(
          x.m_bytes,
          x.m_offset,
          x.m_offset + x.m_length,
          y.m_bytes,
          y.m_offset,
          y.m_offset + y.m_length);
    }
    LuaValue handler = lessThanHandler(a).isnil() ? lessThanHandler(b) : lessThanHandler(a);
    if (handler.isnil()) {
      throw incomparable(a.typename(), b.typename());
    }
    return handler.call(a, b).toboolean() ? -1 : 0;
  }

  /** Negative if the script's comparator puts {@code a} first, and otherwise not. */
  static int compare(LuaValue comparator, LuaValue a, LuaValue b) {
    LuaValue answer = comparator.call(a, b);
    if (!(answer instanceof LuaNumber)) {
      throw incomparable(answer.typename(), "number");
    }
    return answer.todouble() < 0 ? -1 : 0;
  }

  private static LuaValue lessThanHandler(LuaValue value) {
    return value.istable() ? value.metatag(LuaValue.LT) : LuaValue.NIL;
  }

  private static ScriptError incomparable(String a, String b) {
    return new ScriptError(
        "attempt to compare " + (a.equals(b) ? "two " + a + " values" : a + " with " + b));
  }
}
