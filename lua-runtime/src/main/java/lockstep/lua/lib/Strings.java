package lockstep.lua.lib;

import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Lua's positions in a string, and pieces of strings. */
final class Strings {
  /** Scripts that walk through a string byte by byte get these without allocation. */
  private static final LuaString[] SINGLE_BYTES = new LuaString[256];

  static {
    for (int i = 0; i < SINGLE_BYTES.length; i++) {
      SINGLE_BYTES[i] = LuaString.valueUsing(new byte[] {(byte) i});
    }
  }

  private Strings() {}

  /** A position from 1, given one that counts from the end if negative. 0 is before the start. */
  static int absolute(int position, LuaString text) {
    return position >= 0 ? position : Math.max(text.m_length + position + 1, 0);
  }

  static LuaString ofByte(int value) {
    return SINGLE_BYTES[value];
  }

  /** A copy of the bytes from {@code from} up to {@code to}, which count from 0. */
  static LuaString slice(LuaState state, LuaString text, int from, int to) {
    int length = to - from;
    if (length <= 1) {
      return length == 1 ? ofByte(text.luaByte(from)) : LuaValue.EMPTYSTRING;
    }
    if (length == text.m_length) {
      return text;
    }
    state.reserveString(length);
    return LuaString.valueOf(text.m_bytes, text.m_offset + from, length);
  }
}
