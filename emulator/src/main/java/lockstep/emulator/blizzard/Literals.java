package lockstep.emulator.blizzard;

import lockstep.emulator.blizzard.grammar.JassParser;
import org.antlr.v4.runtime.Token;

/** Writes JASS literals as Lua. */
final class Literals {
  private Literals() {}

  static LuaExpression translate(Token token) {
    String text = token.getText();
    return switch (token.getType()) {
      case JassParser.INTEGER -> integer(numeral(text));
      case JassParser.RAWCODE -> integer(rawcode(text));
      case JassParser.REAL -> new LuaExpression(text, JassType.REAL);
      // Lua has all of JASS's escapes, but no line ends inside quotes.
      case JassParser.STRING -> new LuaExpression(text.replace("\n", "\\n"), JassType.STRING);
      case JassParser.NULL -> new LuaExpression("nil", JassType.OTHER);
      default -> new LuaExpression(text, JassType.BOOLEAN);
    };
  }

  /** Lua reads a hexadecimal numeral as a wrapping integer, so it can be negative with no sign. */
  private static LuaExpression integer(int value) {
    String text = value >= 0 ? Integer.toString(value) : "0x" + Integer.toHexString(value);
    return new LuaExpression(text, JassType.INTEGER);
  }

  private static int numeral(String text) {
    String digits = text.replaceFirst("^(0[xX]|\\$)", "");
    int radix = digits.length() < text.length() ? 16 : text.startsWith("0") ? 8 : 10;
    return digits
        .chars()
        .reduce(0, (value, digit) -> value * radix + Character.digit(digit, radix));
  }

  private static int rawcode(String text) {
    String characters = text.substring(1, text.length() - 1).translateEscapes();
    return characters.chars().reduce(0, (value, character) -> value << 8 | character);
  }
}
