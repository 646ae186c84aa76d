package lockstep.lua.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Reads numerals. Hexadecimal integers wrap around; decimal ones that do not fit become floats. */
final class Numeral {
  /** Decimal or hexadecimal, integer or float, as the text says. */
  static final int ANY_BASE = 0;

  private static final Pattern DECIMAL_FLOAT =
      Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
  private static final Pattern HEX_FLOAT =
      Pattern.compile(
          "[+-]?0[xX](?:\\p{XDigit}++\\.?\\p{XDigit}*+|\\.\\p{XDigit}++)([pP][+-]?\\d++)?");

  private Numeral() {}

  static @Nullable LuaNumber parse(LuaString text, int base) {
    byte[] bytes = text.m_bytes;
    int from = text.m_offset;
    int to = from + text.m_length;
    while (from < to && isSpace(bytes[from])) {
      from++;
    }
    while (from < to && isSpace(bytes[to - 1])) {
      to--;
    }
    if (from == to || (base == ANY_BASE && bytes[from] > '9')) {
      return null;
    }
    LuaNumber integer = integer(bytes, from, to, base);
    return integer != null || base != ANY_BASE
        ? integer
        : real(new String(bytes, from, to - from, ISO_8859_1));
  }

  private static boolean isSpace(byte c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private static @Nullable LuaNumber integer(byte[] bytes, int from, int to, int base) {
    boolean negative = bytes[from] == '-';
    int start = negative || bytes[from] == '+' ? from + 1 : from;
    boolean hex =
        base == ANY_BASE
            && to - start > 2
            && bytes[start] == '0'
            && (bytes[start + 1] | 0x20) == 'x';
    boolean wraps = hex || base != ANY_BASE;
    int radix = base != ANY_BASE ? base : hex ? 16 : 10;
    long largest = negative ? 1L << 31 : Integer.MAX_VALUE;
    long magnitude = 0;
    for (int at = hex ? start + 2 : start; at < to; at++) {
      int digit = Character.digit(bytes[at], radix);
      magnitude = magnitude * radix + digit;
      if (digit < 0 || (!wraps && magnitude > largest)) {
        return null;
      }
    }
    return start == to ? null : LuaValue.valueOf((int) (negative ? -magnitude : magnitude));
  }

  private static @Nullable LuaNumber real(String text) {
    if (DECIMAL_FLOAT.matcher(text).matches()) {
      return LuaFloat.of(Float.parseFloat(text));
    }
    Matcher hex = HEX_FLOAT.matcher(text);
    if (!hex.matches()) {
      return null;
    }
    return LuaFloat.of(Float.parseFloat(hex.group(1) == null ? text + "p0" : text));
  }
}
