package lockstep.lua.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * Conversion and comparison of 32-bit integers and floats. {@link ArithmeticOperator} has the
 * arithmetic.
 */
public final class Numbers {
  static {
    initialiseLuaj();
  }

  private Numbers() {}

  /** LuaJ's constants come out null if a subclass of LuaValue is initialised before LuaValue. */
  public static void initialiseLuaj() {
    Objects.requireNonNull(LuaValue.NIL);
  }

  /** Reads a numeral with optional sign and surrounding space, or gives null. */
  public static @Nullable LuaNumber parse(LuaString text) {
    return Numeral.parse(text, Numeral.ANY_BASE);
  }

  /** Reads an integer in a base from 2 to 36, wrapping around, or gives null. */
  public static @Nullable LuaNumber parse(LuaString text, int base) {
    return Numeral.parse(text, base);
  }

  /** The number that a value is, or that a string spells. */
  public static @Nullable LuaNumber toNumber(LuaValue value) {
    if (value instanceof LuaNumber number) {
      return number;
    }
    return value instanceof LuaString text ? parse(text) : null;
  }

  /** The integer with exactly the value of a number or numeric string. */
  public static @Nullable LuaInteger toInteger(LuaValue value) {
    LuaNumber number = toNumber(value);
    if (number instanceof LuaInteger integer) {
      return integer;
    }
    return number != null && number.isint() ? LuaValue.valueOf(number.toint()) : null;
  }

  /**
   * A float as {@code tostring} writes it: {@code %.7g}, and ".0" if that looks like an integer.
   */
  public static String format(float value) {
    return FloatText.of(value);
  }

  /** A total order of numbers by exact value, with NaN last. Lua's {@code <} is false for NaN. */
  public static int compare(LuaValue a, LuaValue b) {
    // Adding zero turns -0.0 into 0.0.
    return Double.compare(a.todouble() + 0.0, b.todouble() + 0.0);
  }

  /** Lua's {@code <} on two numbers. A double holds both kinds exactly. */
  public static boolean lessThan(LuaValue a, LuaValue b) {
    return a.todouble() < b.todouble();
  }
}
