package lockstep.lua.synced;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import lockstep.lua.synced.SortedEntries.Slot;
import lockstep.lua.value.Cursor;
import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * Puts the keys that a comparator ties in the order in which this client's {@code pairs} would give
 * objects. The class that a bundle ships promises no order for them, so ours must not keep one.
 */
final class Ties {
  private final LuaState state;
  private final Store store;
  private final Comparator<LuaValue> order;
  private @Nullable List<Slot<LuaValue, LuaValue>> examined;

  /** For each sorted entry, the index at which its run of ties starts. */
  private int[] runStarts = new int[0];

  /** The index of each tied entry, under an object, since number keys might keep their order. */
  private Table tied = new Table();

  Ties(LuaState state, Store store, Comparator<LuaValue> order) {
    this.state = state;
    this.store = store;
    this.order = order;
  }

  @SuppressWarnings("ReferenceEquality") // A sorted list never changes.
  List<Slot<LuaValue, LuaValue>> shuffle(List<Slot<LuaValue, LuaValue>> sorted) {
    if (sorted != examined) {
      findRuns(sorted);
      examined = sorted;
    }
    if (tied.count() == 0) {
      return sorted;
    }
    state.charge(sorted.size());

    List<Slot<LuaValue, LuaValue>> shuffled = new ArrayList<>(sorted);
    int[] placed = new int[sorted.size()];
    for (Cursor cursor = tied.traverse(state.host().order(tied)); cursor.advance(); ) {
      int index = cursor.value().toint();
      int start = runStarts[index];
      shuffled.set(start + placed[start]++, sorted.get(index));
    }
    return shuffled;
  }

  private void findRuns(List<Slot<LuaValue, LuaValue>> sorted) {
    int[] starts = new int[sorted.size()];
    Table found = new Table();
    // The tag tells a diagnosis that the loop is over a collection's ties.
    found.setTag(store);
    for (int index = 1; index < sorted.size(); index++) {
      boolean ties = order.compare(sorted.get(index - 1).getKey(), sorted.get(index).getKey()) >= 0;
      starts[index] = ties ? starts[index - 1] : index;
      if (ties && starts[index] == index - 1) {
        found.rawset(new Table(), LuaValue.valueOf(index - 1));
      }
      if (ties) {
        found.rawset(new Table(), LuaValue.valueOf(index));
      }
    }
    runStarts = starts;
    tied = found;
  }
}
