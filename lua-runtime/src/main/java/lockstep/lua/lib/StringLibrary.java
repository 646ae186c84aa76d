package lockstep.lua.lib;

import static lockstep.lua.lib.Strings.absolute;

import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code string} table. The game has no {@code string.dump}. */
public final class StringLibrary {
  private StringLibrary() {}

  public static void install(LuaState state) {
    Library library = Library.named(state, "string");
    var patterns = new PatternFunctions(state);
    library.define("byte", StringLibrary::bytes);
    library.define("char", StringLibrary::fromBytes);
    library.define("find", patterns::find);
    library.define("format", StringFormat::format);
    library.define("gmatch", patterns::gmatch);
    library.define("gsub", patterns::gsub);
    library.define("len", args -> LuaValue.valueOf(args.string(1).m_length));
    library.define("lower", args -> changeCase(args, 'A', 'a'));
    library.define("match", patterns::match);
    library.define("pack", Packing::pack);
    library.define("packsize", Packing::size);
    library.define("rep", StringLibrary::repeat);
    library.define("reverse", StringLibrary::reverse);
    library.define("sub", StringLibrary::sub);
    library.define("unpack", Unpacking::unpack);
    library.define("upper", args -> changeCase(args, 'a', 'A'));
    var metatable = new Table();
    metatable.rawset(LuaValue.INDEX, library.table());
    state.setStringMetatable(metatable);
  }

  private static Varargs bytes(Arguments args) {
    LuaString text = args.string(1);
    int start = absolute(args.integer(2, 1), text);
    int last = Math.min(absolute(args.integer(3, start), text), text.m_length);
    int first = Math.max(start, 1);
    if (first >= last) {
      return first == last ? LuaValue.valueOf(text.luaByte(first - 1)) : LuaValue.NONE;
    }
    LuaValue[] values = args.results(last - first + 1, "string slice too long");
    for (int i = 0; i < values.length; i++) {
      values[i] = LuaValue.valueOf(text.luaByte(first - 1 + i));
    }
    return LuaValue.varargsOf(values);
  }

  private static Varargs fromBytes(Arguments args) {
    if (args.count() == 1) {
      return Strings.ofByte(byteArgument(args, 1));
    }
    byte[] bytes = allocate(args, args.count());
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) byteArgument(args, i + 1);
    }
    return LuaString.valueUsing(bytes);
  }

  private static int byteArgument(Arguments args, int n) {
    int value = args.integer(n);
    args.check(value >= 0 && value <= 0xFF, n, "value out of range");
    return value;
  }

  private static Varargs changeCase(Arguments args, char oldA, char newA) {
    LuaString text = args.string(1);
    byte[] bytes = allocate(args, text.m_length);
    for (int i = 0; i < bytes.length; i++) {
      int value = text.luaByte(i);
      int letter = value - oldA;
      bytes[i] = (byte) (letter >= 0 && letter <= 'z' - 'a' ? newA + letter : value);
    }
    return LuaString.valueUsing(bytes);
  }

  private static Varargs repeat(Arguments args) {
    LuaString text = args.string(1);
    int count = args.integer(2);
    LuaString separator = args.string(3, LuaValue.EMPTYSTRING);
    long period = (long) text.m_length + separator.m_length;
    if (count <= 0 || period == 0) {
      return LuaValue.EMPTYSTRING;
    }
    if (period * count > Integer.MAX_VALUE) {
      throw new ScriptError("resulting string too large");
    }
    byte[] bytes = allocate(args, (int) (period * count - separator.m_length));
    text.copyInto(0, bytes, 0, text.m_length);
    if (count > 1) {
      separator.copyInto(0, bytes, text.m_length, separator.m_length);
    }
    for (long done = period; done < bytes.length; done *= 2) {
      System.arraycopy(bytes, 0, bytes, (int) done, (int) Math.min(done, bytes.length - done));
    }
    return LuaString.valueUsing(bytes);
  }

  private static Varargs reverse(Arguments args) {
    LuaString text = args.string(1);
    byte[] bytes = allocate(args, text.m_length);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) text.luaByte(bytes.length - 1 - i);
    }
    return LuaString.valueUsing(bytes);
  }

  private static Varargs sub(Arguments args) {
    LuaString text = args.string(1);
    int first = Math.max(absolute(args.integer(2), text), 1);
    int last = Math.min(absolute(args.integer(3, -1), text), text.m_length);
    return Strings.slice(args.state(), text, first - 1, last);
  }

  private static byte[] allocate(Arguments args, int length) {
    args.state().reserveString(length);
    return new byte[length];
  }
}
