package lockstep.lua.value;

import org.luaj.vm2.LuaString;

/** Lua's UTF-8, which unlike Java's takes surrogates for characters. */
public final class Utf8 {
  private Utf8() {}

  /** How many bytes a code point from 0 to U+10FFFF takes. */
  public static int length(int codePoint) {
    return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }

  public static byte[] encode(int codePoint) {
    if (codePoint < 0x80) {
      return new byte[] {(byte) codePoint};
    }
    int length = length(codePoint);
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      int bits = codePoint >> (6 * (length - 1 - i));
      bytes[i] = (byte) (i == 0 ? (0xFF00 >> length) | bits : 0x80 | (bits & 0x3F));
    }
    return bytes;
  }

  /** The code point that starts at an index from 0, or -1 if the bytes there are not valid. */
  public static int decode(LuaString text, int at) {
    int first = text.luaByte(at);
    if (first < 0x80) {
      return first;
    }
    int length = Integer.numberOfLeadingZeros(~first << 24);
    int codePoint = first & (0xFF >> length);
    for (int i = 1; i < length; i++) {
      if (!continuesAt(text, at + i)) {
        return -1;
      }
      codePoint = codePoint << 6 | (text.luaByte(at + i) & 0x3F);
    }
    boolean valid = length > 1 && Character.isValidCodePoint(codePoint);
    return valid && length(codePoint) == length ? codePoint : -1;
  }

  /** Whether there is a byte at this index, and it is not the first of its character. */
  public static boolean continuesAt(LuaString text, int at) {
    return at < text.m_length && (text.luaByte(at) & 0xC0) == 0x80;
  }
}
