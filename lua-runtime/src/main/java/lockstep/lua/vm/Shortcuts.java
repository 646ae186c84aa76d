package lockstep.lua.vm;

import lockstep.lua.value.Table;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * The table accesses that the dispatch loop makes itself. A constant key is looked for only where
 * the same instruction last found it, which is its hint. Null or false leaves the access to {@link
 * Indexing}.
 *
 * <p>Whether a shortcut works depends on hashes, some of them Java's. So it must cost the same
 * steps and memory as the long way, or runs would not repeat.
 */
final class Shortcuts {
  private Shortcuts() {}

  static @Nullable LuaValue field(Table table, LuaValue key, int hint) {
    LuaValue value = table.guess(key, hint);
    if (value != null) {
      return value;
    }
    if (!(key instanceof LuaString name)) {
      return item(table, key);
    }
    for (int hop = 0; hop < Indexing.QUICK_HOPS && table.surelyLacks(name); hop++) {
      Table metatable = table.getmetatable();
      if (metatable == null) {
        return LuaValue.NIL;
      }
      if (!(metatable.indexHandler() instanceof Table parent)) {
        return null;
      }
      value = parent.guess(key, hint);
      if (value != null) {
        return value;
      }
      table = parent;
    }
    return null;
  }

  static @Nullable LuaValue item(Table table, LuaValue key) {
    return key instanceof LuaInteger index ? table.item(index.v) : null;
  }

  static boolean setItem(Table table, LuaValue key, LuaValue value) {
    return key instanceof LuaInteger index && table.replaceItem(index.v, value);
  }

  static @Nullable LuaValue length(LuaValue object) {
    int length =
        object instanceof Table table && table.getmetatable() == null ? table.plainLength() : -1;
    return length < 0 ? null : LuaInteger.valueOf(length);
  }

  /** The value is not nil. */
  static boolean setField(LuaState state, Table table, LuaValue key, LuaValue value, int hint) {

    if (table.replaceGuessed(key, hint, value)) {
      return true;
    }
    if (!(key instanceof LuaString name)) {
      return setItem(table, key, value);
    }
    Table metatable = table.getmetatable();
    if ((metatable == null || metatable.surelyLacks(LuaValue.NEWINDEX))
        && table.addIfSimple(name, value)) {
      state.heap.note(Indexing.KEY_BYTES);
      return true;
    }
    return false;
  }
}
