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
  private static final int QUICK_HOPS = 8;

  private Indexing() {}

  static @Nullable LuaValue getConstant(LuaState state, LuaValue object, LuaValue key) {
    if (!(key instanceof LuaString name)) {
      return get(state, object, key);
    }
    if (object instanceof Table table) {
      LuaValue value = table.field(name);
      if (value != null) {
        return value;
      }
    }
    return inherited(state, object, name);
  }

  private static @Nullable LuaValue inherited(LuaState state, LuaValue object, LuaString name) {
    if (state.probe != null) {
      return null;
    }
    Table metatable = state.metatable(object);
    if (metatable == null) {
      return object instanceof Table ? LuaValue.NIL : null;
    }
    for (int hop = 0; hop < QUICK_HOPS; hop++) {
      if (!(metatable.field(LuaValue.INDEX) instanceof Table parent)) {
        return null;
      }
      LuaValue value = parent.field(name);
      if (value != null) {
        return value;
      }
      metatable = parent.getmetatable();
      if (metatable == null) {
        return LuaValue.NIL;
      }
    }
    return null;
  }

  static @Nullable LuaValue get(LuaState state, LuaValue object, LuaValue key) {
    if (!(object instanceof Table table)) {
      return null;
    }
    LuaValue value =
        key instanceof LuaInteger index ? table.find(index.v) : find(state, table, key);
    if (value != null) {
      return value;
    }
    return table.getmetatable() == null && state.probe == null ? LuaValue.NIL : null;
  }

  private static @Nullable LuaValue find(LuaState state, Table table, LuaValue key) {
    state.chargeFor(key);
    return table.find(key);
  }

  static boolean setConstant(LuaState state, LuaValue object, LuaValue key, LuaValue value) {
    if (!(key instanceof LuaString name && object instanceof Table table)) {
      return set(state, object, key, value);
    }
    return table.replaceField(name, value) || addOrRemove(state, table, name, value);
  }

  private static boolean addOrRemove(LuaState state, Table table, LuaString name, LuaValue value) {
    if (isGuarded(table)) {
      return false;
    }
    if (table.putField(name, value)) {
      state.allocate(KEY_BYTES);
    }
    return true;
  }

  static boolean set(LuaState state, LuaValue object, LuaValue key, LuaValue value) {
    if (!(object instanceof Table table) || (isGuarded(table) && table.find(key) == null)) {
      return false;
    }
    put(state, table, key, value);
    return true;
  }

  static void put(LuaState state, Table table, LuaValue key, LuaValue value) {
    state.chargeFor(key);
    if (table.put(key, value)) {
      state.allocate(KEY_BYTES);
    }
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
