package lockstep.lua.synced;

import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;

/** A set with the order, costs and loops of {@link SyncedMap}'s keys. */
public final class SyncedSet<T> extends AbstractSet<T> {
  private final SyncedMap<T, Boolean> members;

  public SyncedSet(Comparator<? super T> order) {
    members = new SyncedMap<>(order);
  }

  /** An empty set in the natural order of its values. */
  public static <T extends Comparable<? super T>> SyncedSet<T> natural() {
    return new SyncedSet<>(Comparator.<T>naturalOrder());
  }

  @Override
  public int size() {
    return members.size();
  }

  @Override
  public boolean contains(Object value) {
    return members.containsKey(value);
  }

  @Override
  public boolean add(T value) {
    return members.put(value, true) == null;
  }

  @Override
  public boolean remove(Object value) {
    return members.remove(value) != null;
  }

  @Override
  public void clear() {
    members.clear();
  }

  @Override
  public Iterator<T> iterator() {
    return members.keySet().iterator();
  }
}
