package lockstep.lua.lib;

import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Numbers;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The arguments of a library function, counted from 1, with Lua 5.3's checks and complaints. */
public record Arguments(LuaState state, String function, Varargs values) {
  /** Lua's stack holds a million values, of which the calls in progress take some. */
  private static final int MAX_RESULTS = 999_900;

  public int count() {
    return values.narg();
  }

  /** Nil if it is missing. */
  public LuaValue get(int n) {
    return values.arg(n);
  }

  /** Any value, even nil, but not a missing one. */
  public LuaValue any(int n) {
    if (n > count()) {
      throw bad(n, "value expected");
    }
    return get(n);
  }

  public Table table(int n) {
    if (get(n) instanceof Table table) {
      return table;
    }
    throw expected(n, "table");
  }

  public LuaFunction function(int n) {
    if (get(n) instanceof LuaFunction callable) {
      return callable;
    }
    throw expected(n, "function");
  }

  /** A string, or a number as one. */
  public LuaString string(int n) {
    LuaValue value = get(n);
    if (value instanceof LuaString text) {
      return text;
    }
    if (value instanceof LuaNumber) {
      return Text.of(value.tojstring());
    }
    throw expected(n, "string");
  }

  public LuaString string(int n, LuaString absent) {
    return get(n).isnil() ? absent : string(n);
  }

  public float real(int n) {
    return get(n) instanceof LuaFloat real ? real.v : number(n).tofloat();
  }

  /** A number, or a string as one. */
  public LuaNumber number(int n) {
    LuaValue value = get(n);
    if (value instanceof LuaString text) {
      state.charge(text.m_length);
    }
    LuaNumber number = Numbers.toNumber(value);
    if (number == null) {
      throw expected(n, "number");
    }
    return number;
  }

  public int integer(int n) {
    if (get(n) instanceof LuaInteger integer) {
      return integer.v;
    }
    LuaNumber number = number(n);
    if (!number.isint()) {
      throw bad(n, "number has no integer representation");
    }
    return number.toint();
  }

  public int integer(int n, int absent) {
    return get(n).isnil() ? absent : integer(n);
  }

  /** Pays for room for this many results, or complains that they are too many. */
  LuaValue[] results(long count, String complaint) {
    checkResultCount(count, complaint);
    state.charge(count);
    return new LuaValue[(int) count];
  }

  static void checkResultCount(long count, String complaint) {
    if (count >= MAX_RESULTS) {
      throw new ScriptError(complaint);
    }
  }

  public void check(boolean valid, int n, String reason) {
    if (!valid) {
      throw bad(n, reason);
    }
  }

  public ScriptError bad(int n, String reason) {
    return ScriptError.badArgument(n, function, reason);
  }

  public ScriptError expected(int n, String type) {
    return bad(n, type + " expected, got " + (n > count() ? "no value" : state.typeName(get(n))));
  }
}
