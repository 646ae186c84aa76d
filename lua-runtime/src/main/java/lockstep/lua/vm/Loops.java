package lockstep.lua.vm;

import java.util.Arrays;
import lockstep.lua.value.Cursor;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Numbers;
import lockstep.lua.value.Table;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaValue;

/** The two kinds of {@code for}. {@code slot} is the first of a loop's three hidden registers. */
@SuppressWarnings("ReferenceEquality")
final class Loops {
  private Loops() {}

  /** Makes the three registers all integers or all floats, and steps back once. */
  static void prepare(LuaState state, LuaValue[] stack, int slot) {
    LuaNumber limit = number(state, stack[slot + 1], "limit");
    if (stack[slot] instanceof LuaInteger start && stack[slot + 2] instanceof LuaInteger step) {
      if (limit instanceof LuaFloat real) {
        prepareWithFloatLimit(stack, slot, start.v, real.v, step.v);
      } else {
        stack[slot] = LuaInteger.valueOf(start.v - step.v);
        stack[slot + 1] = limit;
      }
      return;
    }
    float step = number(state, stack[slot + 2], "step").tofloat();
    stack[slot] = LuaFloat.of(number(state, stack[slot], "initial value").tofloat() - step);
    stack[slot + 1] = LuaFloat.of(limit.tofloat());
    stack[slot + 2] = LuaFloat.of(step);
  }

  private static void prepareWithFloatLimit(
      LuaValue[] stack, int slot, int start, double limit, int step) {
    double whole = step < 0 ? Math.ceil(limit) : Math.floor(limit);
    boolean reachable = step < 0 ? whole <= Integer.MAX_VALUE : whole >= Integer.MIN_VALUE;
    // The cast clips the limit. If that would bring it within reach, the loop becomes 1 to 0.
    stack[slot] = LuaInteger.valueOf(reachable ? start - step : 0);
    stack[slot + 1] = LuaInteger.valueOf(reachable ? (int) whole : 0);
    stack[slot + 2] = LuaInteger.valueOf(reachable ? step : 1);
  }

  private static LuaNumber number(LuaState state, LuaValue value, String role) {
    state.chargeFor(value);
    LuaNumber number = Numbers.toNumber(value);
    if (number == null) {
      throw new ScriptError("'for' " + role + " must be a number");
    }
    return number;
  }

  /** Gives whether a numeric loop goes on. */
  static boolean step(LuaValue[] stack, int slot) {
    if (!(stack[slot] instanceof LuaInteger index)) {
      return stepFloat(stack, slot);
    }
    int step = ((LuaInteger) stack[slot + 2]).v;
    int limit = ((LuaInteger) stack[slot + 1]).v;
    int next = index.v + step;
    if (step > 0 ? next > limit : next < limit) {
      return false;
    }
    stack[slot] = stack[slot + 3] = LuaInteger.valueOf(next);
    return true;
  }

  /**
   * Gives whether a generic loop goes on with the key that its iterator has left after {@code
   * control}.
   */
  static boolean accept(LuaValue[] stack, int control) {
    LuaValue key = stack[control + 1];
    if (key == LuaValue.NIL) {
      return false;
    }
    stack[control] = key;
    return true;
  }

  private static boolean stepFloat(LuaValue[] stack, int slot) {
    float step = ((LuaFloat) stack[slot + 2]).v;
    float limit = ((LuaFloat) stack[slot + 1]).v;
    float next = ((LuaFloat) stack[slot]).v + step;
    boolean within = step > 0 ? next <= limit : next >= limit;
    if (within) {
      stack[slot] = stack[slot + 3] = LuaFloat.of(next);
    }
    return within;
  }

  /**
   * Gets a generic loop's next values; gives what {@link Calls#call} gives. A loop over {@code
   * next} gets a cursor in place of that function, so no other traversal can disturb it.
   */
  static boolean iterate(Fiber fiber, int slot, int wanted) {
    LuaValue[] stack = fiber.stack;
    LuaValue iterator = stack[slot];
    if (iterator instanceof Cursor cursor) {
      return advance(cursor, stack, slot, wanted);
    }
    if (stack[slot + 1] instanceof Table table) {
      if (iterator instanceof NextIndex && stack[slot + 2] instanceof LuaInteger last) {
        LuaValue value = table.find(last.v + 1);
        if (value != null) {
          return give(stack, slot, wanted, LuaInteger.valueOf(last.v + 1), value);
        }
      } else if (iterator instanceof Next next && stack[slot + 2] == LuaValue.NIL) {
        Cursor cursor = next.begin(table);
        fiber.stack[slot] = cursor;
        return advance(cursor, fiber.stack, slot, wanted);
      }
    }
    fiber.reserve(slot + 6);
    fiber.move(fiber.stack, slot, 3, slot + 3, 3);
    return Calls.call(fiber, slot + 3, 2, wanted);
  }

  private static boolean advance(Cursor cursor, LuaValue[] stack, int slot, int wanted) {
    if (cursor.advance()) {
      return give(stack, slot, wanted, cursor.key(), cursor.value());
    }
    stack[slot + 3] = LuaValue.NIL;
    return true;
  }

  private static boolean give(
      LuaValue[] stack, int slot, int wanted, LuaValue key, LuaValue value) {
    stack[slot + 3] = key;
    if (wanted > 1) {
      stack[slot + 4] = value;
    }
    if (wanted > 2) {
      Arrays.fill(stack, slot + 5, slot + 3 + wanted, LuaValue.NIL);
    }
    return true;
  }
}
