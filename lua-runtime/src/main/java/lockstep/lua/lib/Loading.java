package lockstep.lua.lib;

import java.io.ByteArrayOutputStream;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** {@code load}, for text only, through whichever compiler the state has. */
final class Loading {
  /** What compiling one byte of source takes. */
  private static final int STEPS_PER_BYTE = 50;

  private static final int STEPS_PER_CHUNK = 2000;
  private static final int MEMORY_PER_BYTE = 16;

  /** The first byte of a precompiled chunk. */
  private static final int ESCAPE = 27;

  private static final int MAX_NAME_LENGTH = 59;
  private static final int MAX_EXCERPT_LENGTH = 45;

  private Loading() {}

  static Varargs load(Arguments args) {
    LuaState state = args.state();
    boolean fromString = args.get(1).isstring();
    LuaValue chunk = fromString ? args.string(1) : args.function(1);
    String mode = args.get(3).isnil() ? "bt" : Text.decode(args.string(3));
    LuaValue usualName = fromString ? chunk : Text.of("=(load)");
    String name = shown(args.get(2).isnil() ? usualName : args.string(2));
    try {
      LuaString source = chunk instanceof LuaString text ? text : read(state, chunk);
      checkMode(source, mode);
      state.charge(STEPS_PER_CHUNK + (long) STEPS_PER_BYTE * source.m_length);
      state.allocate((long) MEMORY_PER_BYTE * source.m_length);
      LuaValue environment = args.count() >= 4 ? args.get(4) : state.env();
      return state.load(source.toInputStream(), name, "t", environment);
    } catch (ScriptError error) {
      return LuaValue.varargsOf(LuaValue.NIL, error.getMessageObject());
    } catch (LuaError error) {
      return LuaValue.varargsOf(LuaValue.NIL, Text.of(String.valueOf(error.getMessage())));
    }
  }

  private static LuaString read(LuaState state, LuaValue reader) {
    ByteArrayOutputStream source = new ByteArrayOutputStream();
    while (true) {
      LuaValue piece = state.apply(reader, LuaValue.NONE).arg1();
      if (!piece.isnil() && !piece.isstring()) {
        throw new ScriptError(state.where(1) + "reader function must return a string");
      }
      if (piece.isnil() || piece.strvalue().m_length == 0) {
        return LuaString.valueUsing(source.toByteArray());
      }
      append(state, source, piece.strvalue());
    }
  }

  /** Adds to a string that is being built, within the limits. */
  static void append(LuaState state, ByteArrayOutputStream buffer, LuaString piece) {
    state.checkStringLength((long) buffer.size() + piece.m_length);
    state.reserveString(piece.m_length);
    buffer.write(piece.m_bytes, piece.m_offset, piece.m_length);
  }

  private static void checkMode(LuaString source, String mode) {
    if (source.m_length > 0 && source.luaByte(0) == ESCAPE) {
      throw new ScriptError("attempt to load a binary chunk (mode is 't')");
    }
    if (!mode.contains("t")) {
      throw new ScriptError("attempt to load a text chunk (mode is '" + mode + "')");
    }
  }

  /** A chunk's name as messages show it: {@code =name}, {@code @file}, or the start of its text. */
  private static String shown(LuaValue chunkName) {
    String name = Text.decode(chunkName);
    if (name.startsWith("=")) {
      return name.substring(1, Math.min(name.length(), 1 + MAX_NAME_LENGTH));
    }
    if (name.startsWith("@")) {
      return name.length() <= 1 + MAX_NAME_LENGTH
          ? name.substring(1)
          : "..." + name.substring(name.length() - MAX_NAME_LENGTH + 3);
    }
    int lineEnd = name.indexOf('\n');
    if (lineEnd < 0 && name.length() < MAX_EXCERPT_LENGTH) {
      return "[string \"" + name + "\"]";
    }
    int end = Math.min(lineEnd < 0 ? name.length() : lineEnd, MAX_EXCERPT_LENGTH);
    return "[string \"" + name.substring(0, end) + "...\"]";
  }
}
