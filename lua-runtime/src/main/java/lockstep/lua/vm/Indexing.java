package lockstep.lua.vm;

import lockstep.lua.value.Table;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * Reads and writes that call no metamethod. Null or false means that one is needed, or an error.
 */
@SuppressWarnings("ReferenceEquality")
final class Indexing {
  /** A new key's share of its table, and a boxed key and value. */
  static final int KEY_BYTES = 48;

  /** How many classes a method is looked for in here. The slow path has no such bound. */
  static final int QUICK_HOPS = 8;

  private Indexing() {}

  /** Also leaves a hint for the frame's current instruction. */
  static @Nullable LuaValue getConstant(CallFrame frame, LuaValue object, LuaString name) {
    LuaState state = frame.lua().instance.state;
    for (int hop = 0; hop <= QUICK_HOPS; hop++) {
      if (object instanceof Table table) {
        int at = table.locateConstant(name);
        LuaValue value = table.valueAt(at);
        if (value != null) {
          frame.lua().setHint(frame.pc, at);
          return value;
        }
      }
      if (state.probe != null) {
        return null;
      }
      Table metatable = state.metatable(object);
      LuaValue handler = metatable == null ? null : metatable.indexHandler();
      if (!(handler instanceof Table)) {
        return handler == null && object instanceof Table ? LuaValue.NIL : null;
      }
      object = handler;
    }
    return null;
  }

  static @Nullable LuaValue get(LuaState state, LuaValue object, LuaValue key) {
    if (!(object instanceof Table table)) {
      return null;
    }
    state.chargeFor(key);
    LuaValue value = key instanceof LuaInteger index ? table.find(index.v) : table.find(key);
    if (value != null) {
      return value;
    }
    return table.getmetatable() == null && state.probe == null ? LuaValue.NIL : null;
  }

  static boolean setConstant(CallFrame frame, LuaValue object, LuaString name, LuaValue value) {
    if (!(object instanceof Table table)) {
      return false;
    }
    int at = table.locateConstant(name);
    if (table.valueAt(at) != null) {
      frame.lua().setHint(frame.pc, at);
    } else if (isGuarded(table)) {
      return false;
    }
    if (table.store(name, at, value)) {
      frame.lua().instance.state.heap.note(KEY_BYTES);
    }
    return true;
  }

  static boolean set(LuaState state, LuaValue object, LuaValue key, LuaValue value) {
    if (!(object instanceof Table table) || (isGuarded(table) && table.find(key) == null)) {
      return false;
    }
    state.chargeFor(key);
    if (table.put(key, value)) {
      state.allocate(KEY_BYTES);
    }
    return true;
  }

  private static boolean isGuarded(Table table) {
    Table metatable = table.getmetatable();
    return metatable != null && metatable.field(LuaValue.NEWINDEX) != null;
  }

  static @Nullable LuaValue length(LuaValue object) {
    if (object instanceof Table table) {
      Table metatable = table.getmetatable();
      boolean plain = metatable == null || metatable.field(LuaValue.LEN) == null;
      return plain ? LuaInteger.valueOf(table.rawlen()) : null;
    }
    return object instanceof LuaString text ? LuaInteger.valueOf(text.m_length) : null;
  }
}
