package lockstep.lua.vm;

import lockstep.lua.code.Opcode;
import lockstep.lua.value.ArithmeticOperator;
import lockstep.lua.value.LuaFloat;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaValue;

/** Arithmetic on two numbers. Each method gives null for any other operands. */
final class Arithmetic {
  private static final ArithmeticOperator[] OPERATORS = ArithmeticOperator.values();

  private Arithmetic() {}

  static ArithmeticOperator operator(int opcode) {
    return OPERATORS[opcode - Opcode.ADD];
  }

  static @Nullable LuaValue add(LuaValue a, LuaValue b) {
    if (a instanceof LuaInteger x && b instanceof LuaInteger y) {
      return LuaInteger.valueOf(x.v + y.v);
    }
    return areNumbers(a, b) ? LuaFloat.of(real(a) + real(b)) : null;
  }

  static @Nullable LuaValue subtract(LuaValue a, LuaValue b) {
    if (a instanceof LuaInteger x && b instanceof LuaInteger y) {
      return LuaInteger.valueOf(x.v - y.v);
    }
    return areNumbers(a, b) ? LuaFloat.of(real(a) - real(b)) : null;
  }

  static @Nullable LuaValue multiply(LuaValue a, LuaValue b) {
    if (a instanceof LuaInteger x && b instanceof LuaInteger y) {
      return LuaInteger.valueOf(x.v * y.v);
    }
    return areNumbers(a, b) ? LuaFloat.of(real(a) * real(b)) : null;
  }

  static @Nullable LuaValue divide(LuaValue a, LuaValue b) {
    return areNumbers(a, b) ? LuaFloat.of(real(a) / real(b)) : null;
  }

  /** Knows only integers, and a positive divisor. */
  static @Nullable LuaValue modulo(LuaValue a, LuaValue b) {
    return a instanceof LuaInteger x && b instanceof LuaInteger y && y.v > 0
        ? LuaInteger.valueOf(Math.floorMod(x.v, y.v))
        : null;
  }

  static @Nullable LuaValue any(int opcode, LuaValue a, LuaValue b) {
    return areNumbers(a, b) ? operator(opcode).apply(a, b) : null;
  }

  static boolean areNumbers(LuaValue a, LuaValue b) {
    return isNumber(a) && isNumber(b);
  }

  private static boolean isNumber(LuaValue value) {
    return value instanceof LuaFloat || value instanceof LuaInteger;
  }

  private static float real(LuaValue number) {
    return number instanceof LuaFloat x ? x.v : (float) ((LuaInteger) number).v;
  }
}
