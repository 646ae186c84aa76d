package lockstep.lua.lib;

import java.util.Arrays;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaString;

/** Builds a Lua string within the limits on length and memory, which LuaJ's Buffer cannot. */
final class Output {
  private final LuaState state;
  private byte[] bytes = new byte[32];
  private int length;

  Output(LuaState state) {
    this.state = state;
  }

  int length() {
    return length;
  }

  void append(int value) {
    int at = extend(1);
    bytes[at] = (byte) value;
  }

  void append(byte[] more) {
    int at = extend(more.length);
    System.arraycopy(more, 0, bytes, at, more.length);
  }

  void append(LuaString text) {
    append(text, 0, text.m_length);
  }

  void append(LuaString text, int from, int to) {
    int at = extend(to - from);
    text.copyInto(from, bytes, at, to - from);
  }

  void appendAscii(String text) {
    int at = extend(text.length());
    for (int i = 0; i < text.length(); i++) {
      bytes[at + i] = (byte) text.charAt(i);
    }
  }

  void repeat(int value, int count) {
    if (count > 0) {
      int at = extend(count);
      Arrays.fill(bytes, at, length, (byte) value);
    }
  }

  /** Lengthens the string, and returns where the new part starts. */
  private int extend(int count) {
    long needed = (long) length + count;
    if (needed > bytes.length) {
      state.checkStringLength(needed);
      long doubled = Math.min(2L * bytes.length, state.limits().stringBytes());
      int capacity = (int) Math.max(needed, doubled);
      state.allocate(capacity);
      bytes = Arrays.copyOf(bytes, capacity);
    }
    length += count;
    return length - count;
  }

  LuaString finish() {
    state.reserveString(length);
    return LuaString.valueOf(bytes, 0, length);
  }
}
