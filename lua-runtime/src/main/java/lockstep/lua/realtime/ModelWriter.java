package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.List;
import lockstep.lua.value.Table;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Turns a Lua value into the wire format. Equal data gives equal text, whatever its history. */
final class ModelWriter {
  static final int MAX_DEPTH = 64;

  private final StringBuilder text = new StringBuilder();

  private ModelWriter() {}

  static String write(LuaValue value) {
    ModelWriter writer = new ModelWriter();
    writer.value(value, 0);
    return writer.text.toString();
  }

  private void value(LuaValue value, int depth) {
    switch (value.type()) {
      case LuaValue.TBOOLEAN -> text.append(value.toboolean() ? 'T' : 'F');
      case LuaValue.TNUMBER -> number(value);
      case LuaValue.TSTRING -> {
        String bytes = Bytes.of(value.checkstring());
        text.append('s').append(bytes.length()).append(';').append(bytes);
      }
      case LuaValue.TTABLE -> table(value, depth);
      default ->
          throw new IllegalArgumentException(
              "a model holds booleans, numbers, strings and tables of them, not a "
                  + value.typename());
    }
    // Checked as it grows: a few tables that share their children can stand for gigabytes.
    Packets.checkSize(text.length());
  }

  private void number(LuaValue number) {
    if (number instanceof LuaInteger) {
      text.append('i').append(number.toint()).append(';');
      return;
    }
    int bits = Float.floatToIntBits(number.tofloat());
    text.append('f');
    for (int shift = 24; shift >= 0; shift -= 8) {
      text.append((char) ((bits >>> shift) & 0xFF));
    }
  }

  private void table(LuaValue table, int depth) {
    if (depth == MAX_DEPTH) {
      throw new IllegalArgumentException(
          "a model's tables nest at most " + MAX_DEPTH + " deep, and none may hold itself");
    }
    int length = 0;
    while (!table.rawget(length + 1).isnil()) {
      length++;
    }
    List<LuaValue> keys = keysOutsideSequence(table, length);
    text.append('{');
    for (int index = 1; index <= length; index++) {
      value(table.rawget(index), depth + 1);
    }
    for (LuaValue key : keys) {
      text.append('=');
      value(key, depth + 1);
      value(table.rawget(key), depth + 1);
    }
    text.append('}');
  }

  private static List<LuaValue> keysOutsideSequence(LuaValue table, int length) {
    List<LuaValue> keys = new ArrayList<>();
    if (table instanceof Table ours) {
      ours.forEachEntry((key, value) -> keys.add(key));
    } else {
      for (Varargs entry = table.next(LuaValue.NIL);
          !entry.arg1().isnil();
          entry = table.next(entry.arg1())) {
        keys.add(entry.arg1());
      }
    }
    if (keys.stream().anyMatch(key -> rank(key) < 0)) {
      throw new IllegalArgumentException("a model's keys are booleans, numbers or strings");
    }
    keys.removeIf(key -> key instanceof LuaInteger && key.toint() >= 1 && key.toint() <= length);
    keys.sort(ModelWriter::compareKeys);
    return keys;
  }

  private static int rank(LuaValue key) {
    return switch (key.type()) {
      case LuaValue.TBOOLEAN -> 0;
      case LuaValue.TNUMBER -> 1;
      case LuaValue.TSTRING -> 2;
      default -> -1;
    };
  }

  private static int compareKeys(LuaValue a, LuaValue b) {
    if (a.type() != b.type()) {
      return Integer.compare(rank(a), rank(b));
    }
    return switch (a.type()) {
      case LuaValue.TBOOLEAN -> Boolean.compare(a.toboolean(), b.toboolean());
      case LuaValue.TNUMBER -> Double.compare(a.todouble(), b.todouble());
      default -> Bytes.of(a.checkstring()).compareTo(Bytes.of(b.checkstring()));
    };
  }
}
