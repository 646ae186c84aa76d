package lockstep.lua.lib.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes a finite float that is not negative. C rounds the exact binary value, ties to even, where
 * Java's own formatter rounds the shortest decimal form, ties up.
 *
 * @param alternate printf's {@code #}: keep the point and trailing zeros
 */
record FloatDigits(float value, boolean alternate) {
  /** Up to this power of ten, its product with any float is exact in a double. */
  private static final int EXACT_PLACES = 12;

  /** A float's 23 bits after the point. */
  private static final int HEX_PLACES = 6;

  static String zeroPadded(String digits, int length) {
    return digits.length() >= length ? digits : "0".repeat(length - digits.length()) + digits;
  }

  String fixed(int places) {
    return pointed(zeroPadded(scaled(places), places + 1), places);
  }

  /** The digits of the value times a power of ten, rounded to an integer. */
  private String scaled(int places) {
    if (places <= EXACT_PLACES) {
      double product = value;
      for (int i = 0; i < places; i++) {
        product *= 10;
      }
      if (product < 1e18) {
        return Long.toString((long) Math.rint(product));
      }
    }
    return new BigDecimal(value)
        .setScale(places, RoundingMode.HALF_EVEN)
        .unscaledValue()
        .toString();
  }

  String scientific(int places) {
    return mantissa(places) + exponentSuffix(exponent(places + 1));
  }

  String general(int significant) {
    int exponent = exponent(significant);
    return exponent < -4 || exponent >= significant
        ? trimmed(mantissa(significant - 1)) + exponentSuffix(exponent)
        : trimmed(fixed(significant - 1 - exponent));
  }

  /** With negative {@code places}, as many as it takes to be exact. */
  String hexadecimal(int places) {
    int exponent = value == 0 ? 0 : Math.getExponent((double) value);
    int kept = places < 0 ? HEX_PLACES : Math.min(places, HEX_PLACES);
    long bits = (long) Math.rint(Math.scalb((double) value, 4 * kept - exponent));
    String digits = zeroPadded(Long.toHexString(bits), kept + 1);
    if (places >= 0) {
      digits += "0".repeat(places - kept);
    } else {
      digits = digits.charAt(0) + digits.substring(1).replaceFirst("0+$", "");
    }
    return pointed(digits, digits.length() - 1) + (exponent < 0 ? "p" : "p+") + exponent;
  }

  private BigDecimal rounded(int significant) {
    return new BigDecimal(value).round(new MathContext(significant, RoundingMode.HALF_EVEN));
  }

  private int exponent(int significant) {
    BigDecimal rounded = rounded(significant);
    return rounded.precision() - rounded.scale() - 1;
  }

  private String mantissa(int places) {
    String digits = rounded(places + 1).unscaledValue().toString();
    return pointed(digits + "0".repeat(places + 1 - digits.length()), places);
  }

  private static String exponentSuffix(int exponent) {
    return (exponent < 0 ? "e-" : "e+") + zeroPadded(Integer.toString(Math.abs(exponent)), 2);
  }

  private String pointed(String digits, int places) {
    return places == 0 && !alternate
        ? digits
        : new StringBuilder(digits).insert(digits.length() - places, '.').toString();
  }

  private String trimmed(String number) {
    if (alternate || number.indexOf('.') < 0) {
      return number;
    }
    int end = number.length();
    while (number.charAt(end - 1) == '0') {
      end--;
    }
    return number.substring(0, number.charAt(end - 1) == '.' ? end - 1 : end);
  }
}
