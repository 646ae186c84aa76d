package lockstep.lua.vm;

import lockstep.lua.value.ArithmeticOperator;
import lockstep.lua.value.Numbers;
import org.luaj.vm2.LuaValue;

/** The errors of Lua's operators, in Lua 5.3's words. */
final class Faults {
  private Faults() {}

  /** {@code name} is what {@link VariableNames} gives. */
  static ScriptError type(LuaState state, String action, LuaValue value, String name) {
    return new ScriptError(
        "attempt to " + action + " a " + state.typeName(value) + " value" + name);
  }

  static ScriptError arithmetic(
      Fiber fiber, ArithmeticOperator operator, LuaValue x, int fieldX, LuaValue y, int fieldY) {
    boolean firstIsNumber = Numbers.toNumber(x) != null;
    if (firstIsNumber && Numbers.toNumber(y) != null) {
      String name =
          VariableNames.ofOperand(fiber.frame, Numbers.toInteger(x) == null ? fieldX : fieldY);
      return new ScriptError("number" + name + " has no integer representation");
    }
    return type(
        fiber.state,
        operator.isBitwise() ? "perform bitwise operation on" : "perform arithmetic on",
        firstIsNumber ? y : x,
        VariableNames.ofOperand(fiber.frame, firstIsNumber ? fieldY : fieldX));
  }

  static ScriptError order(LuaState state, LuaValue x, LuaValue y) {
    String first = state.typeName(x);
    String second = state.typeName(y);
    return new ScriptError(
        first.equals(second)
            ? "attempt to compare two " + first + " values"
            : "attempt to compare " + first + " with " + second);
  }
}
