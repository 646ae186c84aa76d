package lockstep.lua.vm;

import lockstep.lua.value.HostValue;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Comparisons that need no metamethod. The answers are 0 and 1, as in an instruction's A field. */
@SuppressWarnings("ReferenceEquality")
final class Comparison {
  static final int UNKNOWN = -1;

  private Comparison() {}

  static int equal(LuaState state, LuaValue a, LuaValue b) {
    int answer = plainlyEqual(a, b);
    return answer != UNKNOWN ? answer : equalDistinct(state, a, b);
  }

  /** Knows integers, identical values, nil, and most strings that differ. */
  static int plainlyEqual(LuaValue a, LuaValue b) {
    if (a instanceof LuaInteger x && b instanceof LuaInteger y) {
      return answer(x.v == y.v);
    }
    if (a == b) {
      return answer(!(a instanceof LuaFloat x && Float.isNaN(x.v)));
    }
    if (a instanceof LuaString x && b instanceof LuaString y) {
      return x.hashCode() != y.hashCode() ? 0 : UNKNOWN;
    }
    return a == LuaValue.NIL || b == LuaValue.NIL ? 0 : UNKNOWN;
  }

  private static int equalDistinct(LuaState state, LuaValue a, LuaValue b) {
    if (a instanceof LuaString x && b instanceof LuaString y) {
      state.chargeFor(x);
      return answer(Text.compare(x, y) == 0);
    }
    if (Arithmetic.areNumbers(a, b)) {
      return answer(exact(a) == exact(b));
    }
    if (a instanceof HostValue x && b instanceof HostValue y) {
      return x.sameAs(y) ? 1 : unlessHandled(state, a, b);
    }
    return a instanceof Table && b instanceof Table ? unlessHandled(state, a, b) : 0;
  }

  private static int unlessHandled(LuaState state, LuaValue a, LuaValue b) {
    return state.metamethods.either(a, b, LuaValue.EQ).isnil() ? 0 : UNKNOWN;
  }

  /** Knows only numbers. */
  static int less(LuaValue a, LuaValue b, boolean orEqual) {
    if (a instanceof LuaInteger x && b instanceof LuaInteger y) {
      return answer(x.v < y.v || (orEqual && x.v == y.v));
    }
    if (!Arithmetic.areNumbers(a, b)) {
      return UNKNOWN;
    }
    return answer(orEqual ? exact(a) <= exact(b) : exact(a) < exact(b));
  }

  /** Knows numbers and strings. */
  static int order(LuaState state, LuaValue a, LuaValue b, boolean orEqual) {
    if (a instanceof LuaString x && b instanceof LuaString y) {
      state.chargeFor(x.m_length < y.m_length ? x : y);
      return answer(Text.compare(x, y) < (orEqual ? 1 : 0));
    }
    return less(a, b, orEqual);
  }

  private static double exact(LuaValue number) {
    return number instanceof LuaFloat x ? (double) x.v : (double) ((LuaInteger) number).v;
  }

  static int answer(boolean holds) {
    return holds ? 1 : 0;
  }
}
