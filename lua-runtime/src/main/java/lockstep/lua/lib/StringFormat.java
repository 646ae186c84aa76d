package lockstep.lua.lib;

import lockstep.lua.lib.format.Conversion;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Text;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** {@code string.format}. */
final class StringFormat {
  private static final Conversion EXACT_FLOAT = Conversion.read(Text.of("a"), 0);

  /** Writing a number costs about as much as this many instructions. */
  private static final int STEPS_PER_CONVERSION = 10;

  private StringFormat() {}

  static Varargs format(Arguments args) {
    LuaString format = args.string(1);
    args.state().charge(format.m_length);
    var output = new Output(args.state());
    int n = 1;
    int at = 0;
    while (at < format.m_length) {
      int value = format.luaByte(at++);
      if (value != '%') {
        output.append(value);
      } else if (at < format.m_length && format.luaByte(at) == '%') {
        output.append(format.luaByte(at++));
      } else {
        n++;
        args.check(n <= args.count(), n, "no value");
        args.state().charge(STEPS_PER_CONVERSION);
        Conversion conversion = Conversion.read(format, at);
        if (conversion.end() == at + 1 && conversion.letter() == 's') {
          output.append(args.state().tostring(args.get(n)));
        } else {
          convert(conversion, args, n, output);
        }
        at = conversion.end();
      }
    }
    return output.finish();
  }

  private static void convert(Conversion conversion, Arguments args, int n, Output output) {
    char letter = conversion.letter();
    switch (letter) {
      case 'd', 'i', 'o', 'u', 'x', 'X' ->
          pad(conversion, conversion.integer(args.integer(n)), output);
      case 'a', 'A', 'e', 'E', 'f', 'g', 'G' ->
          pad(conversion, conversion.real(args.real(n)), output);
      case 'c' -> pad(conversion, String.valueOf((char) (args.integer(n) & 0xFF)), output);
      case 's' -> string(conversion, args, n, output);
      case 'q' -> literal(args, n, output);
      default -> {
        String shown = letter >= ' ' && letter <= '~' ? "" + letter : "<\\" + (int) letter + ">";
        throw new ScriptError("invalid option '%" + shown + "' to 'format'");
      }
    }
  }

  private static void pad(Conversion conversion, String text, Output output) {
    output.repeat(' ', conversion.blanksBefore(text.length()));
    output.appendAscii(text);
    output.repeat(' ', conversion.blanksAfter(text.length()));
  }

  private static void string(Conversion conversion, Arguments args, int n, Output output) {
    LuaString text = args.state().tostring(args.get(n));
    args.state().charge(text.m_length);
    args.check(text.indexOf((byte) 0, 0) < 0, n, "string contains zeros");
    int precision = conversion.precision();
    int length = precision < 0 ? text.m_length : Math.min(precision, text.m_length);
    output.repeat(' ', conversion.blanksBefore(length));
    output.append(text, 0, length);
    output.repeat(' ', conversion.blanksAfter(length));
  }

  private static void literal(Arguments args, int n, Output output) {
    LuaValue value = args.get(n);
    if (value instanceof LuaString text) {
      quote(text, output);
    } else if (value instanceof LuaFloat real) {
      output.appendAscii(EXACT_FLOAT.real(real.v));
    } else if (value instanceof LuaInteger integer && integer.v == Integer.MIN_VALUE) {
      // In decimal it would be read back as minus a float.
      output.appendAscii("0x80000000");
    } else {
      args.check(
          value.isnumber() || value.isboolean() || value.isnil(), n, "value has no literal form");
      output.appendAscii(value.tojstring());
    }
  }

  private static void quote(LuaString text, Output output) {
    output.append('"');
    for (int i = 0; i < text.m_length; i++) {
      int value = text.luaByte(i);
      if (value == '"' || value == '\\' || value == '\n') {
        output.append('\\');
        output.append(value);
      } else if (value < ' ' || value == 0x7F) {
        int next = i + 1 < text.m_length ? text.luaByte(i + 1) : 0;
        String digits = Integer.toString(value);
        output.append('\\');
        output.repeat('0', next >= '0' && next <= '9' ? 3 - digits.length() : 0);
        output.appendAscii(digits);
      } else {
        output.append(value);
      }
    }
    output.append('"');
  }
}
