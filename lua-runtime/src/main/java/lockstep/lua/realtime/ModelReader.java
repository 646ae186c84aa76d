package lockstep.lua.realtime;

import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Table;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * Reads the wire format. Null means malformed, and the Lua twin must draw that line in the very
 * same place, or a lobby that mixes the two would split over a bad message.
 */
final class ModelReader {
  private static final int END = -1;
  private static final int MAX_INTEGER_CHARS = "-2147483648".length();

  private final String text;
  private int position;

  ModelReader(String text) {
    this.text = text;
  }

  boolean atEnd() {
    return position == text.length();
  }

  /** The next byte, or -1 at the end. */
  int tag() {
    return atEnd() ? END : text.charAt(position++);
  }

  @Nullable Model model() {
    int start = position;
    return value() == null ? null : new Model(text.substring(start, position));
  }

  @Nullable LuaValue value() {
    return value(0);
  }

  private @Nullable LuaValue value(int depth) {
    return switch (tag()) {
      case 'T' -> LuaValue.TRUE;
      case 'F' -> LuaValue.FALSE;
      case 'i' -> integer();
      case 'f' -> real();
      case 's' -> string();
      case '{' -> depth < ModelWriter.MAX_DEPTH ? table(depth + 1) : null;
      default -> null;
    };
  }

  /** Only the one spelling that the writer gives is an integer. */
  private @Nullable LuaValue integer() {
    int end = text.indexOf(';', position);
    if (end < 0 || end - position > MAX_INTEGER_CHARS) {
      return null;
    }
    String digits = text.substring(position, end);
    position = end + 1;
    try {
      int number = Integer.parseInt(digits);
      return Integer.toString(number).equals(digits) ? LuaValue.valueOf(number) : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private @Nullable LuaValue real() {
    if (text.length() - position < Float.BYTES) {
      return null;
    }
    int bits = 0;
    for (int i = 0; i < Float.BYTES; i++) {
      bits = (bits << 8) | tag();
    }
    return LuaFloat.of(Float.intBitsToFloat(bits));
  }

  private @Nullable LuaValue string() {
    LuaValue length = integer();
    if (length == null || length.toint() < 0 || length.toint() > text.length() - position) {
      return null;
    }
    int start = position;
    position += length.toint();
    return Bytes.toLua(text.substring(start, position));
  }

  private @Nullable LuaValue table(int depth) {
    Table table = new Table();
    int length = 0;
    while (!skip('}')) {
      LuaValue key = skip('=') ? value(depth) : LuaValue.valueOf(++length);
      if (key == null || key.istable() || isNan(key)) {
        return null;
      }
      LuaValue value = value(depth);
      if (value == null) {
        return null;
      }
      table.rawset(key, value);
    }
    return table;
  }

  private static boolean isNan(LuaValue value) {
    return value instanceof LuaFloat && Float.isNaN(value.tofloat());
  }

  private boolean skip(char expected) {
    boolean found = !atEnd() && text.charAt(position) == expected;
    if (found) {
      position++;
    }
    return found;
  }
}
