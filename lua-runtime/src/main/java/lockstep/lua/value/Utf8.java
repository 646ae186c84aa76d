package lockstep.lua.value;

/** Lua's UTF-8, which unlike Java's also encodes surrogates. */
public final class Utf8 {
  private Utf8() {}

  /** The bytes of a code point from 0 to U+10FFFF. */
  public static byte[] encode(int codePoint) {
    if (codePoint < 0x80) {
      return new byte[] {(byte) codePoint};
    }
    int length = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      int bits = codePoint >> (6 * (length - 1 - i));
      bytes[i] = (byte) (i == 0 ? (0xFF00 >> length) | bits : 0x80 | (bits & 0x3F));
    }
    return bytes;
  }
}
