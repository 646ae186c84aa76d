package lockstep.lua.synced;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import lockstep.lua.synced.SortedEntries.Slot;
import org.jspecify.annotations.Nullable;

/**
 * A map whose loops run in sorted key order and may change it as they go.
 *
 * <p>Keys are the same when {@code equals} says so; those that the comparator ties stay in
 * insertion order. Look-ups and changes take constant time, and the keys are sorted only when a
 * loop finds them changed. Values may be null; keys may not. Not thread-safe.
 *
 * <p>A loop walks the keys that are present at its first step. It skips a key that is absent at its
 * turn, and reads each value at its turn.
 */
public final class SyncedMap<K, V extends @Nullable Object> extends AbstractMap<K, V> {
  private final SortedEntries<K, V> entries;

  public SyncedMap(Comparator<? super K> order) {
    entries = new SortedEntries<>(order, Function.identity());
  }

  /** An empty map in the natural order of its keys. */
  public static <K extends Comparable<? super K>, V extends @Nullable Object>
      SyncedMap<K, V> natural() {
    return new SyncedMap<>(Comparator.<K>naturalOrder());
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public boolean containsKey(Object key) {
    return entries.find(key) != null;
  }

  @Override
  public @Nullable V get(Object key) {
    return valueOf(entries.find(key));
  }

  @Override
  public @Nullable V put(K key, V value) {
    Slot<K, V> slot = entries.find(Objects.requireNonNull(key, "key"));
    if (slot != null) {
      return slot.setValue(value);
    }
    entries.insert(key, value);
    return null;
  }

  @Override
  public @Nullable V remove(Object key) {
    return valueOf(entries.remove(key));
  }

  @Override
  public void clear() {
    entries.clear();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Map.Entry<K, V>> iterator() {
        return new EntryIterator();
      }

      @Override
      public int size() {
        return entries.size();
      }
    };
  }

  private @Nullable V valueOf(@Nullable Slot<K, V> slot) {
    return slot == null ? null : slot.getValue();
  }

  private final class EntryIterator implements Iterator<Map.Entry<K, V>> {
    private final SortedEntries<K, V>.Loop loop = entries.loop();
    private @Nullable Slot<K, V> promised;
    private @Nullable Slot<K, V> last;

    /** A key's turn comes here, so that a true answer is never taken back. */
    @Override
    public boolean hasNext() {
      if (promised == null) {
        promised = loop.next();
      }
      return promised != null;
    }

    @Override
    public Map.Entry<K, V> next() {
      Slot<K, V> slot = promised == null ? loop.next() : promised;
      if (slot == null) {
        throw new NoSuchElementException();
      }
      promised = null;
      last = slot;
      return slot;
    }

    @Override
    public void remove() {
      if (last == null) {
        throw new IllegalStateException("no entry to remove");
      }
      entries.remove(last.getKey());
      last = null;
    }
  }
}
