package lockstep.lua.lib.format;

import java.util.Locale;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;

/**
 * One conversion of {@code string.format}, such as {@code %-8.3f}.
 *
 * @param precision negative if none is given
 * @param end the index in the format just past the letter
 */
public record Conversion(int flags, int width, int precision, char letter, int end) {
  /** Each flag's bit is its place here. */
  private static final String FLAGS = "-+ #0";

  private static final int MAX_DIGITS = 2;

  /** Reads the conversion that follows a percent sign. */
  public static Conversion read(LuaString format, int from) {
    int flags = 0;
    int at = from;
    while (FLAGS.indexOf(charAt(format, at)) >= 0) {
      flags |= 1 << FLAGS.indexOf(charAt(format, at++));
      if (at - from > FLAGS.length()) {
        throw new LuaError("invalid format (repeated flags)");
      }
    }
    int width = number(format, at);
    at = pastDigits(format, at);
    int precision = -1;
    if (charAt(format, at) == '.') {
      precision = number(format, at + 1);
      at = pastDigits(format, at + 1);
    }
    return new Conversion(flags, width, precision, charAt(format, at), at + 1);
  }

  private static int number(LuaString format, int from) {
    int value = 0;
    for (int at = from, end = pastDigits(format, from); at < end; at++) {
      value = value * 10 + charAt(format, at) - '0';
    }
    return value;
  }

  private static int pastDigits(LuaString format, int from) {
    int at = from;
    while (charAt(format, at) >= '0' && charAt(format, at) <= '9') {
      if (++at - from > MAX_DIGITS) {
        throw new LuaError("invalid format (width or precision too long)");
      }
    }
    return at;
  }

  private static char charAt(LuaString format, int at) {
    return at < format.m_length ? (char) format.luaByte(at) : 0;
  }

  private boolean has(char flag) {
    return (flags >> FLAGS.indexOf(flag) & 1) != 0;
  }

  /** How many blanks go before a text of this length to fill the width. */
  public int blanksBefore(int length) {
    return has('-') ? 0 : Math.max(width - length, 0);
  }

  public int blanksAfter(int length) {
    return has('-') ? Math.max(width - length, 0) : 0;
  }

  /** Writes {@code %d %i %o %u %x %X}, but for the blanks that fill the width. */
  public String integer(int value) {
    boolean signed = letter == 'd' || letter == 'i';
    long magnitude = signed ? Math.abs((long) value) : Integer.toUnsignedLong(value);
    int radix =
        switch (letter) {
          case 'o' -> 8;
          case 'x', 'X' -> 16;
          default -> 10;
        };
    String digits = value == 0 && precision == 0 ? "" : Long.toString(magnitude, radix);
    digits = FloatDigits.zeroPadded(digits, precision);
    String prefix = signed ? sign(value < 0) : "";
    if (has('#') && radix == 16 && value != 0) {
      prefix = "0x";
    } else if (has('#') && radix == 8 && !digits.startsWith("0")) {
      prefix = "0";
    }
    return assemble(prefix, digits, precision < 0);
  }

  /** Writes {@code %a %A %e %E %f %g %G}, but for the blanks that fill the width. */
  public String real(float value) {
    // Java does not define the sign of a NaN, so printing it would not repeat.
    String sign = sign(!Float.isNaN(value) && Float.floatToRawIntBits(value) < 0);
    if (!Float.isFinite(value)) {
      return assemble(sign, Float.isNaN(value) ? "nan" : "inf", false);
    }
    var digits = new FloatDigits(Math.abs(value), has('#'));
    int places = precision < 0 ? 6 : precision;
    return switch (Character.toLowerCase(letter)) {
      case 'a' -> assemble(sign + "0x", digits.hexadecimal(precision), true);
      case 'e' -> assemble(sign, digits.scientific(places), true);
      case 'g' -> assemble(sign, digits.general(Math.max(places, 1)), true);
      default -> assemble(sign, digits.fixed(places), true);
    };
  }

  private String sign(boolean negative) {
    return negative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
  }

  private String assemble(String prefix, String digits, boolean mayFillWithZeros) {
    boolean fills = mayFillWithZeros && has('0') && !has('-');
    String body = fills ? FloatDigits.zeroPadded(digits, width - prefix.length()) : digits;
    String text = prefix.isEmpty() ? body : prefix.concat(body);
    return Character.isUpperCase(letter) ? text.toUpperCase(Locale.ROOT) : text;
  }
}
