package lockstep.lua.value;

import java.util.Arrays;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * A table's slots in one {@link KeyOrder}, valid until the table renumbers them.
 *
 * <p>Dead slots keep their places, so only new slots need sorting, and they are merged in when a
 * traversal needs them. A script that only asks for the first key, between insertions or removals,
 * is served from a heap instead. The run of keys from 1 is left out until a hole breaks it.
 */
final class Ordering {
  /** Work that is cheaper to do at once than to avoid by keeping a heap. */
  private static final int FEW = 16;

  private static final int STEPS_PER_SORTED_SLOT = 16;
  private static final int[] NO_SLOTS = {};
  private static final long[] NO_RANKS = {};

  final KeyOrder order;
  private final Table table;

  /** Never changed in place, because cursors share it. */
  private int[] slots = NO_SLOTS;

  private long[] ranks = NO_RANKS;

  /** The slots cover the hash part up to here, and the indices above arrayLow up to arrayHigh. */
  private int hashEnd;

  private int arrayLow;
  private int arrayHigh;

  /** Every live slot, and some dead ones. */
  private @Nullable PriorityQueue<Integer> front;

  /** Whether the last traversal went past its first key, so that the next will likely do so too. */
  private boolean listed;

  Ordering(Table table, KeyOrder order) {
    this.table = table;
    this.order = order;
  }

  void added(int slot) {
    if (front != null) {
      front.add(slot);
      if (front.size() > 2 * table.count() + FEW) {
        front = null;
      }
    }
  }

  /** The first live slot, or 0. Asked only when no key of the run is left. */
  int first(int run) {
    if (listed) {
      listed = false;
      front = null;
      for (int slot : sorted(run)) {
        if (isLive(slot)) {
          return slot;
        }
      }
      return 0;
    }
    if (front == null) {
      int unsorted = (table.end - hashEnd) / 2 + missingIndices(run);
      if (unsorted == 0 || slots.length <= FEW || unsorted > slots.length / 4) {
        int[] sorted = sorted(run);
        for (int i = 0; i < Math.min(sorted.length, FEW); i++) {
          if (isLive(sorted[i])) {
            return sorted[i];
          }
        }
      }
      front = liveSlots();
    }
    while (!front.isEmpty() && !isLive(front.element())) {
      front.remove();
    }
    return front.isEmpty() ? 0 : front.element();
  }

  private boolean isLive(int slot) {
    return table.valueIn(slot) != null;
  }

  private PriorityQueue<Integer> liveSlots() {
    table
        .traversals()
        .addWork((long) STEPS_PER_SORTED_SLOT * table.count() + table.size + table.end);
    PriorityQueue<Integer> heap = new PriorityQueue<>(this::compare);
    for (int slot = TableSlots.ofIndex(1); slot <= TableSlots.ofIndex(table.size); slot++) {
      if (isLive(slot)) {
        heap.add(slot);
      }
    }
    for (int slot = 1; slot < table.end; slot += 2) {
      if (isLive(slot)) {
        heap.add(slot);
      }
    }
    return heap;
  }

  /** All slots past the run in order, among dead ones and perhaps some of the run. */
  int[] list(int run) {
    listed = true;
    return sorted(run);
  }

  private int[] sorted(int run) {
    int indices = missingIndices(run);
    int count = slots.length + indices + (table.end - hashEnd) / 2;
    if (count > slots.length) {
      int known = slots.length;
      table.traversals().addWork(known + (long) STEPS_PER_SORTED_SLOT * (count - known));
      slots = Arrays.copyOf(slots, count);
      listNewSlots(known, indices > 0, run);
      ranks = Arrays.copyOf(ranks, count);
      if (order instanceof KeyOrder.Ranked ranked) {
        for (int i = known; i < count; i++) {
          ranks[i] = ranked.rank(TableSlots.key(table.entries, slots[i]), slots[i]);
        }
      }
      sort(known, count);
      merge(0, known, count);
    }
    return slots;
  }

  private int missingIndices(int run) {
    if (table.traversals().isArrayEmptyAfter(run)) {
      return 0;
    }
    return arrayLow == arrayHigh
        ? table.size - run
        : Math.max(0, arrayLow - run) + table.size - arrayHigh;
  }

  private void listNewSlots(int from, boolean withIndices, int run) {
    int next = from;
    if (withIndices) {
      if (arrayLow == arrayHigh) {
        arrayLow = run;
        arrayHigh = run;
      }
      while (arrayLow > run) {
        slots[next++] = TableSlots.ofIndex(arrayLow--);
      }
      while (arrayHigh < table.size) {
        slots[next++] = TableSlots.ofIndex(++arrayHigh);
      }
    }
    for (; hashEnd < table.end; hashEnd += 2) {
      slots[next++] = hashEnd + 1;
    }
  }

  private void sort(int from, int to) {
    if (to - from > FEW) {
      int middle = (from + to) >>> 1;
      sort(from, middle);
      sort(middle, to);
      merge(from, middle, to);
      return;
    }
    for (int i = from + 1; i < to; i++) {
      int slot = slots[i];
      long rank = ranks[i];
      int at = i;
      for (; at > from && precedes(slot, rank, at - 1); at--) {
        place(at, slots[at - 1], ranks[at - 1]);
      }
      place(at, slot, rank);
    }
  }

  private void merge(int from, int middle, int to) {
    if (from == middle || !precedes(slots[middle], ranks[middle], middle - 1)) {
      return;
    }
    int[] rightSlots = Arrays.copyOfRange(slots, middle, to);
    long[] rightRanks = Arrays.copyOfRange(ranks, middle, to);
    int left = middle - 1;
    for (int right = rightSlots.length - 1; right >= 0; right--) {
      for (; left >= from && precedes(rightSlots[right], rightRanks[right], left); left--) {
        place(left + right + 1, slots[left], ranks[left]);
      }
      place(left + right + 1, rightSlots[right], rightRanks[right]);
    }
  }

  private void place(int at, int slot, long rank) {
    slots[at] = slot;
    ranks[at] = rank;
  }

  private boolean precedes(int slot, long rank, int at) {
    return rank != ranks[at] ? rank < ranks[at] : compare(slot, slots[at]) < 0;
  }

  private int compare(int a, int b) {
    int byOrder =
        order.compare(TableSlots.key(table.entries, a), a, TableSlots.key(table.entries, b), b);
    return byOrder != 0 ? byOrder : Integer.compare(a, b);
  }

  /** The position after a slot in the array that {@link #list} last gave. */
  int positionAfter(int slot) {
    int low = 0;
    int high = slots.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (compare(slots[middle], slot) <= 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  long bytes() {
    return 80 + 12L * slots.length + (front == null ? 0 : 20L * front.size());
  }
}
