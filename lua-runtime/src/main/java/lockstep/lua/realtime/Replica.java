package lockstep.lua.realtime;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The two views of a last-writer-wins collection. The shown one follows the confirmed one, except
 * at keys with writes of this client on their way: those will arrive later, and win.
 */
final class Replica {
  private final KeyedView<Integer> confirmed = new KeyedView<>(Comparator.<Integer>naturalOrder());
  private final KeyedView<Integer> shown = new KeyedView<>(Comparator.<Integer>naturalOrder());
  private final Map<Integer, Integer> writesOnTheirWay = new HashMap<>();

  View<Integer> confirmed() {
    return confirmed;
  }

  View<Integer> shown() {
    return shown;
  }

  /** A write that this client has just sent. A null model removes the key. */
  void show(int key, @Nullable Model model, int writer) {
    writesOnTheirWay.merge(key, 1, Integer::sum);
    shown.put(key, model, writer);
  }

  /** A write that has arrived. */
  void confirm(int key, @Nullable Model model, int writer, boolean own) {
    confirmed.put(key, model, writer);
    if (own) {
      writesOnTheirWay.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
    } else if (!writesOnTheirWay.containsKey(key)) {
      shown.put(key, model, writer);
    }
  }

  static int checkKey(int key) {
    if (key < 0) {
      throw new IllegalArgumentException("a key or id is a whole number from 0 to 2147483647");
    }
    return key;
  }
}
