package lockstep.lua.vm;

import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Joins strings and numbers. */
public final class Concatenation {
  private Concatenation() {}

  /** Joins two strings without regard to the limits, as for the position before a message. */
  public static LuaString join(LuaString a, LuaString b) {
    return a.m_length == 0 ? b : copy(new LuaValue[] {a, b}, 0, 1, a.m_length + b.m_length);
  }

  /**
   * Joins the temporary registers {@code first} to {@code last}, turning numbers into strings in
   * place. Gives null, and changes nothing, if one is neither.
   */
  static @Nullable LuaString join(LuaState state, LuaValue[] stack, int first, int last) {
    for (int i = first; i <= last; i++) {
      if (!isJoinable(stack[i])) {
        return null;
      }
    }
    long length = 0;
    for (int i = first; i <= last; i++) {
      if (!(stack[i] instanceof LuaString)) {
        stack[i] = Text.of(stack[i].tojstring());
      }
      length += ((LuaString) stack[i]).m_length;
    }
    state.reserveString(length);
    return copy(stack, first, last, (int) length);
  }

  static boolean isJoinable(LuaValue value) {
    return value instanceof LuaString || value instanceof LuaNumber;
  }

  private static LuaString copy(LuaValue[] parts, int first, int last, int length) {
    byte[] bytes = new byte[length];
    int at = 0;
    for (int i = first; i <= last; i++) {
      LuaString part = (LuaString) parts[i];
      System.arraycopy(part.m_bytes, part.m_offset, bytes, at, part.m_length);
      at += part.m_length;
    }
    return LuaString.valueUsing(bytes);
  }
}
