package lockstep.lua.lib;

import lockstep.lua.lib.PackFormat.Kind;
import lockstep.lua.lib.PackFormat.Option;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** One call of {@code string.pack}, and {@code string.packsize}. */
final class Packing {
  private final Arguments args;
  private final PackFormat format;
  private final Output output;
  private int argument = 1;

  private Packing(Arguments args) {
    this.args = args;
    this.format = new PackFormat(args);
    this.output = new Output(args.state());
  }

  static Varargs pack(Arguments args) {
    var packing = new Packing(args);
    while (packing.format.hasNext()) {
      packing.write(packing.format.next());
    }
    return packing.output.finish();
  }

  static Varargs size(Arguments args) {
    var format = new PackFormat(args);
    long size = 0;
    while (format.hasNext()) {
      Option option = format.next();
      size += (long) format.gapAt(size) + option.size();
      args.check(size <= Integer.MAX_VALUE, 1, "format result too large");
      boolean varies =
          option.kind() == Kind.COUNTED_STRING || option.kind() == Kind.TERMINATED_STRING;
      args.check(!varies, 1, "variable-length format");
    }
    return LuaValue.valueOf((int) size);
  }

  private void write(Option option) {
    output.repeat(0, format.gapAt(output.length()));
    int size = option.size();
    switch (option.kind()) {
      case SIGNED -> {
        int value = args.integer(++argument);
        args.check(fits(value < 0 ? ~value : value, 8 * size - 1), argument, "integer overflow");
        number(value, size);
      }
      case UNSIGNED -> {
        long value = Integer.toUnsignedLong(args.integer(++argument));
        args.check(fits(value, 8 * size), argument, "unsigned overflow");
        number(value, size);
      }
      case FLOAT -> {
        float value = args.real(++argument);
        number(
            size == Float.BYTES ? Float.floatToIntBits(value) : Double.doubleToLongBits(value),
            size);
      }
      case PADDING, SETTING -> output.repeat(0, size);
      default -> string(option.kind(), size, args.string(++argument));
    }
  }

  private void string(Kind kind, int size, LuaString text) {
    int zeros = 0;
    if (kind == Kind.COUNTED_STRING) {
      args.check(
          fits(text.m_length, 8 * size), argument, "string length does not fit in given size");
      number(text.m_length, size);
    } else if (kind == Kind.FIXED_STRING) {
      args.check(text.m_length <= size, argument, "string longer than given size");
      zeros = size - text.m_length;
    } else {
      args.check(text.indexOf((byte) 0, 0) < 0, argument, "string contains zeros");
      zeros = 1;
    }
    output.append(text);
    output.repeat(0, zeros);
  }

  private static boolean fits(long magnitude, int bits) {
    return Long.SIZE - Long.numberOfLeadingZeros(magnitude) <= bits;
  }

  /** Bytes beyond a long's eight repeat its sign. */
  private void number(long bits, int size) {
    for (int i = 0; i < size; i++) {
      output.append((int) (bits >> Math.min(8 * format.rank(i, size), Long.SIZE - 1)));
    }
  }
}
