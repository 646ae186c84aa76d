package lockstep.lua.vm;

import lockstep.lua.value.Table;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * Finds out what an operation on tables and userdata comes to, without calling anything. The
 * executor then makes the call on its own stack, and Java code by re-entering.
 */
final class Metamethods {
  private static final int MAX_CHAIN = 2000;

  private final LuaState state;

  /** After a failed index or store: the function to call, or nil if the receiver has none. */
  LuaValue handler = LuaValue.NIL;

  LuaValue receiver = LuaValue.NIL;

  Metamethods(LuaState state) {
    this.state = state;
  }

  /** Follows {@code __index} tables. Gives null on coming to a function or a value without one. */
  @Nullable LuaValue index(LuaValue object, LuaValue key) {
    for (int hop = 0; hop < MAX_CHAIN; hop++) {
      if (object instanceof Table table) {
        LuaValue value = table.find(key);
        if (value != null) {
          return value;
        }
        if (state.probe != null) {
          state.probe.missed(table, key);
        }
      }
      if (!leadsOn(object, LuaValue.INDEX, key)) {
        return handler.isnil() && object instanceof Table ? LuaValue.NIL : null;
      }
      object = handler;
    }
    throw new ScriptError("'__index' chain too long; possible loop");
  }

  /** Follows {@code __newindex} tables. Gives false where {@link #index} would give null. */
  boolean store(LuaValue object, LuaValue key, LuaValue value) {
    for (int hop = 0; hop < MAX_CHAIN; hop++) {
      if (Indexing.set(state, object, key, value)) {
        return true;
      }
      if (!leadsOn(object, LuaValue.NEWINDEX, key)) {
        return false;
      }
      object = handler;
    }
    throw new ScriptError("'__newindex' chain too long; possible loop");
  }

  private boolean leadsOn(LuaValue object, LuaString event, LuaValue key) {
    state.steps--;
    state.chargeFor(key);
    receiver = object;
    handler = state.metafield(object, event);
    return !handler.isnil() && !(handler instanceof LuaFunction);
  }

  /** The metamethod of the first operand, or else of the second, or nil. */
  LuaValue either(LuaValue a, LuaValue b, LuaString event) {
    LuaValue first = state.metafield(a, event);
    return first.isnil() ? state.metafield(b, event) : first;
  }
}
