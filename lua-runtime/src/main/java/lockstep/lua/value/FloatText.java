package lockstep.lua.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes floats with seven significant digits, as C's {@code %.7g} does. */
final class FloatText {
  private static final int DIGITS = 7;
  private static final MathContext ROUNDING = new MathContext(DIGITS, RoundingMode.HALF_EVEN);

  private FloatText() {}

  static String of(float value) {
    if (Float.isNaN(value)) {
      // Java does not define the sign of a NaN, so printing it would not repeat.
      return "nan";
    }
    String text = unsigned(Math.abs(value));
    return Float.floatToRawIntBits(value) < 0 ? "-" + text : text;
  }

  private static String unsigned(float value) {
    if (value == 0) {
      return "0.0";
    }
    if (Float.isInfinite(value)) {
      return "inf";
    }
    if (value >= 1e-3f && value < 1e7f) {
      return ordinary(value);
    }
    BigDecimal rounded = new BigDecimal(value).round(ROUNDING).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent >= -4 && exponent < 0) {
      return rounded.toPlainString();
    }
    return rounded.movePointLeft(exponent).toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  /** In this range a float times the power of ten is exact in a double, so one rounding is too. */
  private static String ordinary(double value) {
    long scale = 1;
    while (value * (double) scale < 1e6) {
      scale *= 10;
    }
    long digits = (long) Math.rint(value * (double) scale);
    StringBuilder text = new StringBuilder().append(digits / scale).append('.');
    long fraction = digits % scale;
    do {
      fraction *= 10;
      text.append((char) ('0' + fraction / scale));
      fraction %= scale;
    } while (fraction != 0);
    return text.toString();
  }
}
