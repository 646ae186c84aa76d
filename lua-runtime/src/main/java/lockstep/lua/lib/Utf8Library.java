package lockstep.lua.lib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static lockstep.lua.lib.Strings.absolute;

import java.util.Arrays;
import lockstep.lua.value.Utf8;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code utf8} table. */
public final class Utf8Library {
  private static final LuaString CHARACTER_PATTERN =
      LuaString.valueUsing("[\0-\177\302-\364][\200-\277]*".getBytes(ISO_8859_1));

  private Utf8Library() {}

  public static void install(LuaState state) {
    Library library = Library.named(state, "utf8");
    LuaValue iterator = library.function("for iterator", Utf8Library::nextCode);
    library.define("char", Utf8Library::fromCodePoints);
    library.define("codepoint", Utf8Library::codePoints);
    library.define("codes", args -> LuaValue.varargsOf(iterator, args.string(1), LuaValue.ZERO));
    library.define("len", Utf8Library::length);
    library.define("offset", Utf8Library::offset);
    library.put("charpattern", CHARACTER_PATTERN);
  }

  private static Varargs fromCodePoints(Arguments args) {
    var output = new Output(args.state());
    for (int n = 1; n <= args.count(); n++) {
      int codePoint = args.integer(n);
      args.check(Character.isValidCodePoint(codePoint), n, "value out of range");
      output.append(Utf8.encode(codePoint));
    }
    return output.finish();
  }

  private static Varargs codePoints(Arguments args) {
    LuaString text = args.string(1);
    int first = absolute(args.integer(2, 1), text);
    int last = absolute(args.integer(3, first), text);
    args.check(first >= 1, 2, "out of range");
    args.check(last <= text.m_length, 3, "out of range");
    LuaValue[] values = args.results(Math.max(last - first + 1, 0), "string slice too long");
    int count = 0;
    for (int at = first - 1; at < last; ) {
      int codePoint = valid(Utf8.decode(text, at));
      values[count++] = LuaValue.valueOf(codePoint);
      at += Utf8.length(codePoint);
    }
    return LuaValue.varargsOf(Arrays.copyOf(values, count));
  }

  private static Varargs nextCode(Arguments args) {
    LuaString text = args.string(1);
    int previous = args.integer(2, 0);
    int at = previous <= 0 ? 0 : skipContinuations(args, text, previous, 1);
    if (at >= text.m_length) {
      return LuaValue.NONE;
    }
    int codePoint = valid(Utf8.decode(text, at));
    if (Utf8.continuesAt(text, at + Utf8.length(codePoint))) {
      throw invalid();
    }
    return LuaValue.varargsOf(LuaValue.valueOf(at + 1), LuaValue.valueOf(codePoint));
  }

  private static int valid(int codePoint) {
    if (codePoint < 0) {
      throw invalid();
    }
    return codePoint;
  }

  private static ScriptError invalid() {
    return new ScriptError("invalid UTF-8 code");
  }

  private static Varargs length(Arguments args) {
    LuaString text = args.string(1);
    int first = absolute(args.integer(2, 1), text);
    int last = absolute(args.integer(3, -1), text);
    args.check(first >= 1 && first - 1 <= text.m_length, 2, "initial position out of string");
    args.check(last <= text.m_length, 3, "final position out of string");
    args.state().charge(Math.max(last - first, 0));
    int count = 0;
    for (int at = first - 1; at < last; count++) {
      int codePoint = Utf8.decode(text, at);
      if (codePoint < 0) {
        return LuaValue.varargsOf(LuaValue.NIL, LuaValue.valueOf(at + 1));
      }
      at += Utf8.length(codePoint);
    }
    return LuaValue.valueOf(count);
  }

  private static Varargs offset(Arguments args) {
    LuaString text = args.string(1);
    int nth = args.integer(2);
    int at = absolute(args.integer(3, nth >= 0 ? 1 : text.m_length + 1), text) - 1;
    args.check(at >= 0 && at <= text.m_length, 3, "position out of range");
    if (nth == 0) {
      return LuaValue.valueOf(skipContinuations(args, text, at, -1) + 1);
    }
    if (Utf8.continuesAt(text, at)) {
      throw new ScriptError("initial position is a continuation byte");
    }
    int direction = Integer.signum(nth);
    int edge = nth > 0 ? text.m_length : 0;
    // The first character forwards is the one at hand.
    for (int moves = nth > 0 ? nth - 1 : nth; moves != 0; moves -= direction) {
      if (at == edge) {
        return LuaValue.NIL;
      }
      at = skipContinuations(args, text, at + direction, direction);
    }
    return LuaValue.valueOf(at + 1);
  }

  private static int skipContinuations(Arguments args, LuaString text, int from, int direction) {
    int at = from;
    while (at > 0 && Utf8.continuesAt(text, at)) {
      at += direction;
    }
    args.state().charge(Math.abs(at - from) + 1);
    return at;
  }
}
