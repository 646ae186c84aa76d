package lockstep.lua.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * The values of a table's keys 1 to {@code size}, with null for none.
 *
 * <p>The size is set by a constructor, or doubles while more than half of it is used, as in PUC
 * Lua, so that {@code #} usually finds the same border in a table with holes. If the array is full,
 * the next key is not in the hash part: the run of keys from 1 always lies here.
 */
abstract class ArrayPart extends HashPart {
  private static final int SMALLEST_ALLOCATION = 4;

  int size;

  /** How many of the values are not null. */
  int filled;

  /** Makes the keys 1 to {@code count} part of the array, as a constructor does. */
  @Override
  public final void presize(int count) {
    if (count > size) {
      resize(count, count);
      absorb();
    }
  }

  /** Grows the array if {@code key} comes right after it and it is dense enough. */
  final boolean growsFor(int key) {
    if (key != size + 1) {
      return false;
    }
    int doubled = size == 0 ? 1 : 2 * Integer.highestOneBit(size);
    if (filled < doubled / 2) {
      return false;
    }
    resize(doubled, Math.max(doubled, SMALLEST_ALLOCATION));
    return true;
  }

  /** Restores the invariant after the array may have become full. */
  final void absorb() {
    while (filled == size && valueAt(locate(size + 1)) != null) {
      growsFor(size + 1);
    }
  }

  private void resize(int newSize, int allocation) {
    if (newSize > array.length) {
      // A long constructor grows the array fifty values at a time.
      array = Arrays.copyOf(array, Math.max(allocation, array.length + array.length / 2));
    }
    int before = filled;
    for (int key = size + 1; key <= newSize && hashEntries > 0; key++) {
      int at = locate(key);
      LuaValue value = valueAt(at);
      if (value != null) {
        array[key - 1] = value;
        filled++;
        kill(at);
      }
    }
    size = newSize;
    if (filled != before) {
      renumbered();
    }
  }

  /** The value of a key in the array part, or null. */
  public final @Nullable LuaValue item(int key) {
    return key > 0 && key <= array.length ? array[key - 1] : null;
  }

  /** Changes the value that {@link #item} would give to another that is not nil. */
  public final boolean replaceItem(int key, LuaValue value) {
    if (item(key) == null) {
      return false;
    }
    array[key - 1] = value;
    return true;
  }

  /** The value of an integer key, or null. */
  public final @Nullable LuaValue find(int key) {
    return key > 0 && key <= size ? array[key - 1] : valueAt(locate(key));
  }

  /** The raw length if it takes no search, or else -1. */
  public final int plainLength() {
    boolean endsAtFilled =
        filled == size
            || (array[size - 1] == null
                && array[filled] == null
                && (filled == 0 || array[filled - 1] != null));
    return endsAtFilled ? filled : -1;
  }

  @Override
  public final int rawlen() {
    int length = plainLength();
    if (length >= 0) {
      return length;
    }
    return array[size - 1] != null ? borderInHash() : borderBetween(0, size);
  }

  private int borderInHash() {
    int present = size;
    for (long stride = 1; present < Integer.MAX_VALUE; stride *= 2) {
      int probe = (int) Math.min(present + stride, Integer.MAX_VALUE);
      if (find(probe) == null) {
        return borderBetween(present, probe);
      }
      present = probe;
    }
    return present;
  }

  private int borderBetween(int present, int absent) {
    while (absent - present > 1) {
      int middle = (present + absent) >>> 1;
      if (find(middle) == null) {
        absent = middle;
      } else {
        present = middle;
      }
    }
    return present;
  }
}
