package lockstep.lua.synced;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * A stable sort that asks only whether a later item goes before an earlier one. The JDK's sort may
 * throw on a comparator that never answers zero, which scripts often write. This one accepts any
 * comparator, and asks the same questions in the same order as the Lua twin.
 */
final class MergeSort<T> {
  private final T[] items;
  private final T[] spare;
  private final Comparator<? super T> order;

  private MergeSort(T[] items, Comparator<? super T> order) {
    this.items = items;
    this.spare = items.clone();
    this.order = order;
  }

  static <T> List<T> sorted(Collection<T> unsorted, Comparator<? super T> order) {
    @SuppressWarnings("unchecked") // The array is seen only through the list.
    T[] items = (T[]) unsorted.toArray();
    new MergeSort<>(items, order).sort(0, items.length - 1);
    return Arrays.asList(items);
  }

  private void sort(int first, int last) {
    if (first >= last) {
      return;
    }
    int middle = (first + last) >>> 1;
    sort(first, middle);
    sort(middle + 1, last);
    System.arraycopy(items, first, spare, first, middle - first + 1);
    int left = first;
    int right = middle + 1;
    for (int target = first; left <= middle; target++) {
      boolean rightFirst = right <= last && order.compare(items[right], spare[left]) < 0;
      items[target] = rightFirst ? items[right++] : spare[left++];
    }
  }
}
