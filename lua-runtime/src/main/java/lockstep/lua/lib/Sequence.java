package lockstep.lua.lib;

import lockstep.lua.value.Numbers;
import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** A list that the table library works on, through its metamethods. Each access is one step. */
record Sequence(LuaState state, LuaValue list) {
  /** An argument that is a table, or has all the metamethods that the caller is going to need. */
  static Sequence of(Arguments args, int n, LuaString[] events) {
    LuaValue list = args.get(n);
    if (!(list instanceof Table)) {
      for (LuaString event : events) {
        if (args.state().metafield(list, event).isnil()) {
          throw args.expected(n, "table");
        }
      }
    }
    return new Sequence(args.state(), list);
  }

  int length() {
    if (list instanceof Table table && table.getmetatable() == null) {
      return table.rawlen();
    }
    LuaInteger length = Numbers.toInteger(state.length(list));
    if (length == null) {
      throw new ScriptError("object length is not an integer");
    }
    return length.v;
  }

  LuaValue get(int index) {
    state.charge(1);
    if (list instanceof Table table) {
      LuaValue value = table.rawget(index);
      if (!value.isnil() || table.getmetatable() == null) {
        return value;
      }
    }
    return state.index(list, LuaValue.valueOf(index));
  }

  void set(int index, LuaValue value) {
    if (list instanceof Table table && !table.rawget(index).isnil()) {
      table.rawset(index, value);
    } else {
      state.setIndex(list, LuaValue.valueOf(index), value);
    }
  }
}
