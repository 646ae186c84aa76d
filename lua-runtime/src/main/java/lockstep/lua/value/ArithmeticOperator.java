package lockstep.lua.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Lua 5.3's arithmetic and bitwise operators on 32-bit numbers, in the order of their opcodes. */
public enum ArithmeticOperator {
  ADD,
  SUB,
  MUL,
  MOD,
  POW,
  DIV,
  IDIV,
  BAND,
  BOR,
  BXOR,
  SHL,
  SHR,
  UNM,
  BNOT;

  @SuppressWarnings("ImmutableEnumChecker") // Nothing writes to a LuaString's bytes.
  private final LuaString event = Text.of("__" + name().toLowerCase(Locale.ROOT));

  /** The name of the metamethod. */
  public LuaString event() {
    return event;
  }

  public boolean isBitwise() {
    return switch (this) {
      case BAND, BOR, BXOR, SHL, SHR, BNOT -> true;
      default -> false;
    };
  }

  /**
   * Applies the operator to numbers or numeric strings; a unary one takes its operand twice.
   *
   * @return null if an operand is no number, or no integer where one is needed
   * @throws LuaError for an integer {@code //} or {@code %} by zero
   */
  public @Nullable LuaNumber apply(LuaValue a, LuaValue b) {
    if (isBitwise()) {
      LuaInteger x = Numbers.toInteger(a);
      LuaInteger y = Numbers.toInteger(b);
      return x == null || y == null ? null : LuaValue.valueOf(onIntegers(x.v, y.v));
    }
    if (a instanceof LuaInteger x && b instanceof LuaInteger y && this != POW && this != DIV) {
      return LuaValue.valueOf(onIntegers(x.v, y.v));
    }
    // In Lua 5.3 a string operand makes the result a float, even if it spells an integer.
    LuaNumber x = Numbers.toNumber(a);
    LuaNumber y = Numbers.toNumber(b);
    return x == null || y == null ? null : LuaFloat.of(onFloats(x.tofloat(), y.tofloat()));
  }

  private int onIntegers(int a, int b) {
    return switch (this) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case MOD -> Math.floorMod(a, divisor(b, "attempt to perform 'n%0'"));
      case IDIV -> Math.floorDiv(a, divisor(b, "attempt to divide by zero"));
      case BAND -> a & b;
      case BOR -> a | b;
      case BXOR -> a ^ b;
      case SHL -> shiftLeft(a, b);
      case SHR -> shiftLeft(a, -b);
      case UNM -> -a;
      case BNOT -> ~a;
      case POW, DIV -> throw new AssertionError(this + " works on floats");
    };
  }

  private float onFloats(float a, float b) {
    return switch (this) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case MOD -> modulo(a, b);
      case POW -> power(a, b);
      case DIV -> a / b;
      case IDIV -> (float) Math.floor(a / b);
      case UNM -> -a;
      default -> throw new AssertionError(this + " works on integers");
    };
  }

  private static int divisor(int value, String complaint) {
    if (value == 0) {
      throw new LuaError(complaint);
    }
    return value;
  }

  private static int shiftLeft(int value, int bits) {
    if (bits <= -Integer.SIZE || bits >= Integer.SIZE) {
      return 0;
    }
    return bits >= 0 ? value << bits : value >>> -bits;
  }

  private static float modulo(float a, float b) {
    float remainder = remainder(a, b);
    return (remainder > 0 && b < 0) || (remainder < 0 && b > 0) ? remainder + b : remainder;
  }

  /**
   * Java's {@code a % b}, which HotSpot leaves to a very slow instruction. While the quotient has
   * no more bits than a float, doubles compute it exactly.
   */
  public static float remainder(float a, float b) {
    double quotient = (double) a / b;
    return Math.abs(quotient) < 0x1p24 && Float.isFinite(b)
        ? Math.copySign((float) (a - ((int) quotient) * (double) b), a)
        : a % b;
  }

  private static float power(float base, float exponent) {
    // C gives 1 in these cases, and Java NaN.
    if (base == 1 || (base == -1 && Float.isInfinite(exponent))) {
      return 1;
    }
    return exponent == 2 ? base * base : (float) Math.pow(base, exponent);
  }
}
