package lockstep.lua.lib.pattern;

import org.jspecify.annotations.Nullable;

/** An immutable set of byte values, one bit each. */
record ByteSet(long from0, long from64, long from128, long from192) {
  static final ByteSet NONE = new ByteSet(0, 0, 0, 0);
  static final ByteSet ALL = NONE.complement();

  private static final ByteSet DIGITS = range('0', '9');
  private static final ByteSet LOWER = range('a', 'z');
  private static final ByteSet UPPER = range('A', 'Z');
  private static final ByteSet LETTERS = LOWER.union(UPPER);
  private static final ByteSet WORD = LETTERS.union(DIGITS);
  private static final ByteSet VISIBLE = range('!', '~');

  static ByteSet of(int value) {
    return range(value, value);
  }

  static ByteSet anyOf(String characters) {
    ByteSet set = NONE;
    for (int i = 0; i < characters.length(); i++) {
      set = set.union(of(characters.charAt(i)));
    }
    return set;
  }

  static ByteSet range(int first, int last) {
    return new ByteSet(
        bits(first, last),
        bits(first - 64, last - 64),
        bits(first - 128, last - 128),
        bits(first - 192, last - 192));
  }

  private static long bits(int first, int last) {
    int low = Math.max(first, 0);
    int high = Math.min(last, 63);
    return low > high ? 0 : (-1L << low) & (-1L >>> (63 - high));
  }

  /** What a percent sign and this byte stand for: a class of the C locale, or the byte itself. */
  static ByteSet escaped(int letter) {
    boolean inverted = UPPER.contains(letter);
    ByteSet named = named(inverted ? letter - 'A' + 'a' : letter);
    if (named == null) {
      return of(letter);
    }
    return inverted ? named.complement() : named;
  }

  private static @Nullable ByteSet named(int letter) {
    return switch (letter) {
      case 'a' -> LETTERS;
      case 'c' -> range(0, 31).union(of(127));
      case 'd' -> DIGITS;
      case 'g' -> VISIBLE;
      case 'l' -> LOWER;
      case 'p' -> VISIBLE.complement().union(WORD).complement();
      case 's' -> range('\t', '\r').union(of(' '));
      case 'u' -> UPPER;
      case 'w' -> WORD;
      case 'x' -> DIGITS.union(range('a', 'f')).union(range('A', 'F'));
      case 'z' -> of(0);
      default -> null;
    };
  }

  ByteSet union(ByteSet other) {
    return new ByteSet(
        from0 | other.from0,
        from64 | other.from64,
        from128 | other.from128,
        from192 | other.from192);
  }

  ByteSet complement() {
    return new ByteSet(~from0, ~from64, ~from128, ~from192);
  }

  boolean contains(int value) {
    long word = value < 128 ? (value < 64 ? from0 : from64) : (value < 192 ? from128 : from192);
    return (word >>> value & 1) != 0;
  }
}
