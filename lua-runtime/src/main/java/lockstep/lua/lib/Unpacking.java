package lockstep.lua.lib;

import java.util.ArrayList;
import java.util.List;
import lockstep.lua.lib.PackFormat.Kind;
import lockstep.lua.lib.PackFormat.Option;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** One call of {@code string.unpack}. */
final class Unpacking {
  private final Arguments args;
  private final PackFormat format;
  private final LuaString data;
  private final List<LuaValue> values = new ArrayList<>();
  private int position;

  private Unpacking(Arguments args) {
    this.args = args;
    this.format = new PackFormat(args);
    this.data = args.string(2);
    this.position = Strings.absolute(args.integer(3, 1), data) - 1;
    args.check(position >= 0 && position <= data.m_length, 3, "initial position out of string");
  }

  static Varargs unpack(Arguments args) {
    return new Unpacking(args).readAll();
  }

  private Varargs readAll() {
    while (format.hasNext()) {
      Arguments.checkResultCount(values.size() + 1, "stack overflow (too many results)");
      read(format.next());
    }
    values.add(LuaValue.valueOf(position + 1));
    return LuaValue.varargsOf(values.toArray(new LuaValue[0]));
  }

  private void read(Option option) {
    take(format.gapAt(position));
    int size = option.size();
    int at = take(size);
    switch (option.kind()) {
      case SIGNED, UNSIGNED ->
          values.add(LuaValue.valueOf(integer(at, size, option.kind() == Kind.SIGNED)));
      case FLOAT -> values.add(LuaFloat.of(real(at, size)));
      case FIXED_STRING -> addString(at, position);
      case COUNTED_STRING ->
          addString(take(Integer.toUnsignedLong(integer(at, size, false))), position);
      case TERMINATED_STRING -> {
        int zero = data.indexOf((byte) 0, at);
        args.check(zero >= 0, 2, "unfinished string for format 'z'");
        addString(at, zero);
        position = zero + 1;
      }
      case PADDING, SETTING -> {}
    }
  }

  /** Moves past some bytes, and returns where they start. */
  private int take(long count) {
    args.check(count <= data.m_length - position, 2, "data string too short");
    int start = position;
    position += (int) count;
    return start;
  }

  private void addString(int from, int to) {
    values.add(Strings.slice(args.state(), data, from, to));
  }

  private int integer(int at, int size, boolean signed) {
    int kept = Math.min(size, Integer.BYTES);
    int unused = Integer.SIZE - 8 * kept;
    int value = (int) lowBytes(at, size, kept);
    if (signed) {
      value = (value << unused) >> unused;
    }
    int extension = signed && value < 0 ? 0xFF : 0;
    for (int rank = kept; rank < size; rank++) {
      if (data.luaByte(at + format.rank(rank, size)) != extension) {
        throw new ScriptError(size + "-byte integer does not fit into Lua Integer");
      }
    }
    return value;
  }

  private float real(int at, int size) {
    long bits = lowBytes(at, size, size);
    return size == Float.BYTES
        ? Float.intBitsToFloat((int) bits)
        : (float) Double.longBitsToDouble(bits);
  }

  private long lowBytes(int at, int size, int count) {
    long bits = 0;
    for (int rank = 0; rank < count; rank++) {
      bits |= (long) data.luaByte(at + format.rank(rank, size)) << (8 * rank);
    }
    return bits;
  }
}
