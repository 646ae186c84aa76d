package lockstep.lua.lib;

import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaValue;

/**
 * {@code table.sort}: a quicksort around a median of three. It makes the comparisons that Lua 5.3
 * makes, because maps see where ties land and which faulty order functions get away with it.
 *
 * <p>After a very lopsided split Lua takes its pivots from the clock. This takes them from the size
 * of the split, so that every client gets the same result.
 */
final class Sorter {
  /** The scatter with which the pivot is the middle item. */
  static final int MIDDLE = 0;

  private static final int MIN_SCATTERED_SPAN = 100;
  private static final int LOPSIDED_RATIO = 128;

  private final Sequence list;
  private final LuaValue order;

  /** With a nil order function, items are compared by {@code <}. */
  Sorter(Sequence list, LuaValue order) {
    this.list = list;
    this.order = order;
  }

  /** Recurses into the smaller part only, so the depth stays below 32. */
  void sort(int first, int last, int initialScatter) {
    int low = first;
    int high = last;
    int scatter = initialScatter;
    while (low < high) {
      int pivot = high - low > 1 ? pivotIndex(low, high, scatter) : low;
      orderSamples(low, pivot, high);
      if (high - low <= 2) {
        return;
      }
      int split = partition(low, pivot, high);
      int smaller = Math.min(split - low, high - split);
      if (split - low < high - split) {
        sort(low, split - 1, scatter);
        low = split + 1;
      } else {
        sort(split + 1, high, scatter);
        high = split - 1;
      }
      if ((high - low) / LOPSIDED_RATIO > smaller) {
        scatter = (scatter + high - low) * 0x9E3779B1 | 1;
      }
    }
  }

  private static int pivotIndex(int low, int high, int scatter) {
    if (scatter == MIDDLE || high - low < MIN_SCATTERED_SPAN) {
      return (low + high) >>> 1;
    }
    int quarter = (high - low) / 4;
    return low + quarter + Math.floorMod(scatter, 2 * quarter);
  }

  private void orderSamples(int low, int pivot, int high) {
    swapIfInverted(low, high);
    if (pivot != low && !swapIfInverted(low, pivot)) {
      swapIfInverted(pivot, high);
    }
  }

  private boolean swapIfInverted(int earlier, int later) {
    LuaValue a = list.get(earlier);
    LuaValue b = list.get(later);
    boolean inverted = less(b, a);
    if (inverted) {
      list.set(earlier, b);
      list.set(later, a);
    }
    return inverted;
  }

  /** Splits the items between the ordered ends around the pivot, and returns where that lands. */
  private int partition(int low, int pivotIndex, int high) {
    int parked = high - 1;
    LuaValue pivot = list.get(pivotIndex);
    swap(pivotIndex, parked);
    int up = nextNotBelow(pivot, low, parked);
    int down = previousNotAbove(pivot, parked, up);
    while (up <= down) {
      swap(up, down);
      up = nextNotBelow(pivot, up, parked);
      down = previousNotAbove(pivot, down, up);
    }
    swap(parked, up);
    return up;
  }

  private int nextNotBelow(LuaValue pivot, int from, int parked) {
    int index = from + 1;
    for (; less(list.get(index), pivot); index++) {
      requireConsistent(index != parked);
    }
    return index;
  }

  private int previousNotAbove(LuaValue pivot, int from, int up) {
    int index = from - 1;
    for (; less(pivot, list.get(index)); index--) {
      requireConsistent(index >= up);
    }
    return index;
  }

  private static void requireConsistent(boolean consistent) {
    if (!consistent) {
      throw new ScriptError("invalid order function for sorting");
    }
  }

  private void swap(int i, int j) {
    LuaValue value = list.get(i);
    list.set(i, list.get(j));
    list.set(j, value);
  }

  private boolean less(LuaValue a, LuaValue b) {
    return order.isnil()
        ? list.state().lessThan(a, b)
        : list.state().apply(order, LuaValue.varargsOf(a, b)).arg1().toboolean();
  }
}
