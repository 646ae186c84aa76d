package lockstep.emulator.state;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** The fields of one object that have been set: a small open-addressed map. */
final class Fields {
  private @Nullable Field[] keys = new Field[8];
  private LuaValue[] values = new LuaValue[8];
  private int size;

  int size() {
    return size;
  }

  LuaValue get(Field field) {
    int slot = slot(field);
    return keys[slot] == null ? field.initial() : values[slot];
  }

  /** Returns the value that the field had. */
  LuaValue put(Field field, LuaValue value) {
    int slot = slot(field);
    LuaValue before = values[slot];
    values[slot] = value;
    if (keys[slot] != null) {
      return before;
    }
    keys[slot] = field;
    if (++size * 4 > keys.length * 3) {
      grow();
    }
    return field.initial();
  }

  void forEach(BiConsumer<Field, LuaValue> action) {
    for (int slot = 0; slot < keys.length; slot++) {
      Field field = keys[slot];
      if (field != null) {
        action.accept(field, values[slot]);
      }
    }
  }

  private int slot(Field field) {
    int mask = keys.length - 1;
    int slot = (int) field.hash() & mask;
    for (Field held = keys[slot];
        held != field && held != null && held.hash() != field.hash();
        held = keys[slot]) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    @Nullable Field[] oldKeys = keys;
    LuaValue[] oldValues = values;
    keys = new Field[oldKeys.length * 2];
    values = new LuaValue[oldKeys.length * 2];
    for (int old = 0; old < oldKeys.length; old++) {
      Field field = oldKeys[old];
      if (field != null) {
        int slot = slot(field);
        keys[slot] = field;
        values[slot] = oldValues[old];
      }
    }
  }
}
