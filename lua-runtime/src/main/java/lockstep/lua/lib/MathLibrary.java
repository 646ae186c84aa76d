package lockstep.lua.lib;

import lockstep.lua.value.ArithmeticOperator;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Numbers;
import lockstep.lua.value.Trigonometry;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code math} table. StrictMath makes the results equal on every machine. */
public final class MathLibrary {
  private static final float PI = (float) Math.PI;
  private static final LuaString INTEGER = LuaValue.valueOf("integer");
  private static final LuaString FLOAT = LuaValue.valueOf("float");

  private MathLibrary() {}

  public static void install(LuaState state) {
    Library library = Library.named(state, "math");
    library.define(
        "abs", value -> value instanceof LuaFloat x ? real(Math.abs(x.v)) : null, MathLibrary::abs);
    library.define("acos", args -> real(StrictMath.acos(args.real(1))));
    library.define("asin", args -> real(StrictMath.asin(args.real(1))));
    library.define("atan", MathLibrary::atan);
    library.define(
        "ceil", args -> isInteger(args, 1) ? args.get(1) : whole(Math.ceil(args.real(1))));
    library.define(
        "cos",
        value -> value instanceof LuaFloat x ? real(Trigonometry.cos(x.v)) : null,
        args -> real(Trigonometry.cos(args.real(1))));
    library.define("deg", args -> real(args.real(1) * (180 / PI)));
    library.define("exp", args -> real(StrictMath.exp(args.real(1))));
    library.define(
        "floor",
        value -> value instanceof LuaFloat x ? whole(Math.floor(x.v)) : null,
        args -> isInteger(args, 1) ? args.get(1) : whole(Math.floor(args.real(1))));
    library.define("fmod", MathLibrary::fmod);
    library.define("log", MathLibrary::log);
    library.define("max", args -> extreme(args, true));
    library.define("min", args -> extreme(args, false));
    library.define("modf", MathLibrary::modf);
    library.define("rad", args -> real(args.real(1) * (PI / 180)));
    library.define("random", MathLibrary::random);
    library.define("randomseed", MathLibrary::randomSeed);
    library.define(
        "sin",
        value -> value instanceof LuaFloat x ? real(Trigonometry.sin(x.v)) : null,
        args -> real(Trigonometry.sin(args.real(1))));
    library.define(
        "sqrt",
        value -> value instanceof LuaFloat x ? real(Math.sqrt(x.v)) : null,
        args -> real(Math.sqrt(args.real(1))));
    library.define("tan", args -> real(StrictMath.tan(args.real(1))));
    library.define("tointeger", MathLibrary::toInteger);
    library.define("type", MathLibrary::type);
    library.define("ult", MathLibrary::unsignedLess);
    library.put("huge", LuaFloat.of(Float.POSITIVE_INFINITY));
    library.put("maxinteger", LuaValue.valueOf(Integer.MAX_VALUE));
    library.put("mininteger", LuaValue.valueOf(Integer.MIN_VALUE));
    library.put("pi", LuaFloat.of(PI));
  }

  private static LuaValue real(double value) {
    return LuaFloat.of((float) value);
  }

  /** A whole number, as an integer if one can hold it. */
  private static LuaValue whole(double value) {
    return (int) value == value ? LuaValue.valueOf((int) value) : real(value);
  }

  private static boolean isInteger(Arguments args, int n) {
    return args.get(n) instanceof LuaInteger;
  }

  private static Varargs abs(Arguments args) {
    return args.get(1) instanceof LuaInteger integer
        ? LuaValue.valueOf(Math.abs(integer.v))
        : real(Math.abs(args.real(1)));
  }

  private static Varargs atan(Arguments args) {
    return real(StrictMath.atan2(args.real(1), args.get(2).isnil() ? 1 : args.real(2)));
  }

  private static Varargs fmod(Arguments args) {
    if (args.get(1) instanceof LuaInteger a && args.get(2) instanceof LuaInteger b) {
      args.check(b.v != 0, 2, "zero");
      return LuaValue.valueOf(a.v % b.v);
    }
    return real(ArithmeticOperator.remainder(args.real(1), args.real(2)));
  }

  private static Varargs log(Arguments args) {
    float value = args.real(1);
    if (args.get(2).isnil()) {
      return real(StrictMath.log(value));
    }
    float base = args.real(2);
    if (base == 2 || base == 10) {
      // Lua has exact logarithms for these bases. Dividing doubles is as good.
      return real(StrictMath.log(value) / StrictMath.log(base));
    }
    return real((float) StrictMath.log(value) / (float) StrictMath.log(base));
  }

  private static Varargs extreme(Arguments args, boolean greatest) {
    LuaValue best = args.any(1);
    for (int n = 2; n <= args.count(); n++) {
      LuaValue next = args.get(n);
      if (greatest ? args.state().lessThan(best, next) : args.state().lessThan(next, best)) {
        best = next;
      }
    }
    return best;
  }

  private static Varargs modf(Arguments args) {
    if (isInteger(args, 1)) {
      return LuaValue.varargsOf(args.get(1), real(0));
    }
    float value = args.real(1);
    double integral = value < 0 ? Math.ceil(value) : Math.floor(value);
    return LuaValue.varargsOf(whole(integral), real(value == integral ? 0 : value - integral));
  }

  /** The game's own: it draws from the shared generator, and leaves reversed bounds to that. */
  private static Varargs random(Arguments args) {
    LuaState state = args.state();
    if (!args.get(1).toboolean()) {
      return Hooks.isHooked(state, Hooks.RANDOM_REAL)
          ? Hooks.call(state, Hooks.RANDOM_REAL, real(0), real(1))
          : LuaFloat.of(state.host().randomReal());
    }
    boolean hasBoth = args.get(2).toboolean();
    int low = hasBoth ? floored(args, 1) : 1;
    int high = floored(args, hasBoth ? 2 : 1);
    return Hooks.isHooked(state, Hooks.RANDOM_INT)
        ? Hooks.call(state, Hooks.RANDOM_INT, LuaValue.valueOf(low), LuaValue.valueOf(high))
        : LuaValue.valueOf(state.host().randomInt(low, high));
  }

  private static Varargs randomSeed(Arguments args) {
    int seed = floored(args, 1);
    if (Hooks.isHooked(args.state(), Hooks.RANDOM_SEED)) {
      return Hooks.call(args.state(), Hooks.RANDOM_SEED, LuaValue.valueOf(seed));
    }
    args.state().host().randomSeed(seed);
    return LuaValue.NONE;
  }

  private static int floored(Arguments args, int n) {
    if (args.get(n) instanceof LuaInteger integer) {
      return integer.v;
    }
    double floor = Math.floor(args.real(n));
    args.check((int) floor == floor, n, "number has no integer representation");
    return (int) floor;
  }

  private static Varargs toInteger(Arguments args) {
    LuaInteger integer = Numbers.toInteger(args.any(1));
    return integer == null ? LuaValue.NIL : integer;
  }

  private static Varargs type(Arguments args) {
    LuaValue value = args.any(1);
    return value instanceof LuaInteger ? INTEGER : value instanceof LuaFloat ? FLOAT : LuaValue.NIL;
  }

  private static Varargs unsignedLess(Arguments args) {
    return LuaValue.valueOf(Integer.compareUnsigned(args.integer(1), args.integer(2)) < 0);
  }
}
