package lockstep.lua.value;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * A slot is one int that names a place in a table: negative for the array part, otherwise the
 * position of a value in the hash part. Slots ascend with insertion, so they serve as a {@link
 * KeyOrder}'s insertion numbers.
 */
final class TableSlots {
  private TableSlots() {}

  static int ofIndex(int index) {
    return Integer.MIN_VALUE + index;
  }

  static int index(int slot) {
    return slot - Integer.MIN_VALUE;
  }

  static LuaValue key(@Nullable LuaValue[] entries, int slot) {
    return slot < 0 ? LuaValue.valueOf(index(slot)) : HashPart.keyAt(entries, slot);
  }
}
