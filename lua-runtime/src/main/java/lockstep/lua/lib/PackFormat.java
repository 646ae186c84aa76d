package lockstep.lua.lib;

import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;

/** Steps through the format of {@code string.pack}. Native sizes are those of 64-bit Windows. */
final class PackFormat {
  enum Kind {
    SIGNED,
    UNSIGNED,
    FLOAT,
    FIXED_STRING,
    COUNTED_STRING,
    TERMINATED_STRING,
    PADDING,
    SETTING
  }

  /** The size is in bytes. Of a counted string it is the size of the count. */
  record Option(Kind kind, int size) {}

  private static final Option SETTING = new Option(Kind.SETTING, 0);
  private static final int NATIVE_ALIGNMENT = 8;
  private static final int MAX_INTEGER_BYTES = 16;

  private final Arguments args;
  private final LuaString text;
  private int position;
  private boolean littleEndian = true;
  private int maxAlignment = 1;
  private int alignment;

  /** Reads the format in the first argument. */
  PackFormat(Arguments args) {
    this.args = args;
    this.text = args.string(1);
    args.state().charge(text.m_length);
  }

  boolean hasNext() {
    return peek() != 0;
  }

  Option next() {
    if (peek() == 'X') {
      position++;
      Option model = hasNext() && peek() != 'X' ? read() : SETTING;
      args.check(
          model.size() > 0 && model.kind() != Kind.FIXED_STRING,
          1,
          "invalid next option for option 'X'");
      alignment = model.size();
      return SETTING;
    }
    Option option = read();
    alignment = option.kind() == Kind.FIXED_STRING ? 1 : option.size();
    return option;
  }

  /** How many bytes must be skipped at an offset to align the option just read. */
  int gapAt(long offset) {
    int boundary = Math.max(Math.min(alignment, maxAlignment), 1);
    args.check(Integer.bitCount(boundary) == 1, 1, "format asks for alignment not power of 2");
    return Math.floorMod(-offset, boundary);
  }

  /** The significance of the byte at {@code index} of a number, and the other way round. */
  int rank(int index, int size) {
    return littleEndian ? index : size - 1 - index;
  }

  private Option read() {
    char letter = (char) text.luaByte(position++);
    Kind integer = Character.isUpperCase(letter) ? Kind.UNSIGNED : Kind.SIGNED;
    return switch (letter) {
      case 'b', 'B' -> new Option(integer, 1);
      case 'h', 'H' -> new Option(integer, 2);
      case 'l', 'L', 'j', 'J' -> new Option(integer, 4);
      case 'T' -> new Option(integer, 8);
      case 'i', 'I' -> new Option(integer, integerSize(4));
      case 'f', 'n' -> new Option(Kind.FLOAT, Float.BYTES);
      case 'd' -> new Option(Kind.FLOAT, Double.BYTES);
      case 's' -> new Option(Kind.COUNTED_STRING, integerSize(8));
      case 'z' -> new Option(Kind.TERMINATED_STRING, 0);
      case 'x' -> new Option(Kind.PADDING, 1);
      case 'c' -> {
        if (!atDigit()) {
          throw new ScriptError("missing size for format option 'c'");
        }
        yield new Option(Kind.FIXED_STRING, number());
      }
      default -> setting(letter);
    };
  }

  private Option setting(char letter) {
    switch (letter) {
      case ' ' -> {}
      case '<', '=', '>' -> littleEndian = letter != '>';
      case '!' -> maxAlignment = integerSize(NATIVE_ALIGNMENT);
      default -> throw new ScriptError("invalid format option '" + letter + "'");
    }
    return SETTING;
  }

  private int integerSize(int nativeSize) {
    int size = atDigit() ? number() : nativeSize;
    if (size < 1 || size > MAX_INTEGER_BYTES) {
      throw new ScriptError("integral size (" + size + ") out of limits [1,16]");
    }
    return size;
  }

  /** Stops before a digit that might overflow, which is then read as an invalid option. */
  private int number() {
    int value = 0;
    while (atDigit() && value * 10L + 9 <= Integer.MAX_VALUE) {
      value = value * 10 + text.luaByte(position++) - '0';
    }
    return value;
  }

  private boolean atDigit() {
    return peek() >= '0' && peek() <= '9';
  }

  private int peek() {
    return position < text.m_length ? text.luaByte(position) : 0;
  }
}
