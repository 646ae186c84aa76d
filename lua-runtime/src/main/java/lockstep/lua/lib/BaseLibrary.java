package lockstep.lua.lib;

import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.varargsOf;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import lockstep.lua.value.HostValue;
import lockstep.lua.value.Numbers;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import lockstep.lua.vm.Concatenation;
import lockstep.lua.vm.Intrinsic;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.Next;
import lockstep.lua.vm.NextIndex;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The global functions. The game has no {@code collectgarbage}, and nothing that reads files. */
public final class BaseLibrary {
  private static final LuaString PAIRS = Text.of("__pairs");
  private static final LuaString TOSTRING = Text.of("tostring");
  private static final LuaString PRINT_SEPARATOR = Text.of("    ");
  private static final List<LuaString> TYPE_NAMES =
      Arrays.stream(LuaValue.TYPE_NAMES).map(Text::of).toList();

  /** A new key's share of its table. */
  private static final int KEY_BYTES = 48;

  private BaseLibrary() {}

  public static void install(LuaState state) {
    Library base = new Library(state, state.env());
    Next next = new Next(state);
    NextIndex nextIndex = new NextIndex(state);
    base.put("_G", state.env());
    base.put("_VERSION", Text.of("Lua 5.3"));
    base.put("next", next);
    base.put("pcall", Intrinsic.pcall(state));
    base.put("xpcall", Intrinsic.xpcall(state));
    base.define("assert", BaseLibrary::check);
    base.define("error", BaseLibrary::error);
    base.define("getmetatable", BaseLibrary::getMetatable);
    base.define("ipairs", args -> varargsOf(nextIndex, args.any(1), LuaValue.valueOf(0)));
    base.define("load", Loading::load);
    base.define("pairs", args -> pairs(args, next));
    base.define("print", BaseLibrary::print);
    base.define("rawequal", args -> LuaValue.valueOf(charged(args, 1).raweq(args.any(2))));
    base.define("rawget", args -> args.table(1).rawget(charged(args, 2)));
    base.define("rawlen", BaseLibrary::rawLength);
    base.define("rawset", BaseLibrary::rawSet);
    base.define("select", BaseLibrary::select);
    base.define("setmetatable", BaseLibrary::setMetatable);
    base.define("tonumber", BaseLibrary::toNumber);
    base.define("tostring", args -> state.tostring(args.any(1)));
    base.define(
        "type", value -> TYPE_NAMES.get(value.type()), args -> TYPE_NAMES.get(args.any(1).type()));
  }

  /** An argument that is about to be read through if it is a string. */
  private static LuaValue charged(Arguments args, int n) {
    LuaValue value = args.any(n);
    args.state().chargeFor(value);
    return value;
  }

  private static Varargs check(Arguments args) {
    if (args.any(1).toboolean()) {
      return args.values();
    }
    throw args.count() < 2 ? new ScriptError("assertion failed!") : raised(args, args.get(2), 1);
  }

  private static Varargs error(Arguments args) {
    throw raised(args, args.get(1), args.integer(2, 1));
  }

  private static ScriptError raised(Arguments args, LuaValue value, int level) {
    if (level > 0 && value instanceof LuaString message) {
      LuaString position = Text.of(args.state().where(level));
      args.state().reserveString((long) position.m_length + message.m_length);
      return ScriptError.of(Concatenation.join(position, message));
    }
    return ScriptError.of(value);
  }

  private static Varargs getMetatable(Arguments args) {
    LuaValue value = args.any(1);
    Table metatable = args.state().metatable(value);
    if (metatable == null) {
      return value instanceof HostValue ? LuaValue.FALSE : NIL;
    }
    LuaValue guard = metatable.field(LuaValue.METATABLE);
    return guard != null ? guard : metatable;
  }

  private static Varargs setMetatable(Arguments args) {
    Table table = args.table(1);
    LuaValue metatable = args.get(2);
    if (!(metatable instanceof Table) && (args.count() < 2 || !metatable.isnil())) {
      throw args.bad(2, "nil or table expected");
    }
    if (!args.state().metafield(table, LuaValue.METATABLE).isnil()) {
      throw new ScriptError("cannot change a protected metatable");
    }
    args.state().setMetatable(table, metatable instanceof Table given ? given : null);
    return table;
  }

  private static Varargs pairs(Arguments args, Next next) {
    LuaValue value = args.any(1);
    LuaValue handler = args.state().metafield(value, PAIRS);
    if (handler.isnil()) {
      return varargsOf(next, value, NIL);
    }
    Varargs loop = args.state().apply(handler, value);
    return varargsOf(loop.arg1(), loop.arg(2), loop.arg(3));
  }

  private static Varargs print(Arguments args) {
    LuaState state = args.state();
    LuaValue tostring = state.index(state.env(), TOSTRING);
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int n = 1; n <= args.count(); n++) {
      LuaValue shown = state.apply(tostring, args.get(n)).arg1();
      if (!shown.isstring()) {
        throw new ScriptError("'tostring' must return a string to 'print'");
      }
      LuaString text = shown.strvalue();
      line.write(PRINT_SEPARATOR.m_bytes, 0, n > 1 ? PRINT_SEPARATOR.m_length : 0);
      Loading.append(state, line, text);
    }
    LuaString message = LuaString.valueUsing(line.toByteArray());
    if (Hooks.isHooked(state, Hooks.DISPLAY_TEXT) || Hooks.isHooked(state, Hooks.LOCAL_PLAYER)) {
      LuaValue origin = LuaValue.valueOf(0);
      Hooks.call(
          state,
          Hooks.DISPLAY_TEXT,
          Hooks.call(state, Hooks.LOCAL_PLAYER),
          origin,
          origin,
          message);
    } else {
      state.host().print(message);
    }
    return LuaValue.NONE;
  }

  private static Varargs rawLength(Arguments args) {
    if (args.get(1) instanceof Table || args.get(1) instanceof LuaString) {
      return LuaValue.valueOf(args.get(1).rawlen());
    }
    throw args.bad(1, "table or string expected");
  }

  private static Varargs rawSet(Arguments args) {
    Table table = args.table(1);
    if (table.put(charged(args, 2), args.any(3))) {
      args.state().allocate(KEY_BYTES);
    }
    return table;
  }

  private static Varargs select(Arguments args) {
    int count = args.count() - 1;
    if (args.get(1) instanceof LuaString text && text.m_length > 0 && text.luaByte(0) == '#') {
      return LuaValue.valueOf(count);
    }
    int index = args.integer(1);
    if (index == 0 || index < -count) {
      throw args.bad(1, "index out of range");
    }
    return index > count
        ? LuaValue.NONE
        : args.values().subargs(index < 0 ? count + index + 2 : index + 1);
  }

  private static Varargs toNumber(Arguments args) {
    if (args.get(2).isnil()) {
      LuaValue number = Numbers.toNumber(charged(args, 1));
      return number == null ? NIL : number;
    }
    int base = args.integer(2);
    if (!(charged(args, 1) instanceof LuaString text)) {
      throw args.expected(1, "string");
    }
    if (base < Character.MIN_RADIX || base > Character.MAX_RADIX) {
      throw args.bad(2, "base out of range");
    }
    LuaValue number = Numbers.parse(text, base);
    return number == null ? NIL : number;
  }
}
