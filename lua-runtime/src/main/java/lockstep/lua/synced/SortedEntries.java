package lockstep.lua.synced;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The storage of every synced collection: a hash table in insertion order, and a sorted list of its
 * entries that is made when a loop needs it. That list never changes once made, so it is every
 * loop's snapshot and an unchanged collection is neither sorted nor copied.
 */
final class SortedEntries<K, V extends @Nullable Object> {
  /** A key as it was first given, and its value. */
  static final class Slot<K, V extends @Nullable Object> implements Map.Entry<K, V> {
    private final K key;
    private V value;
    private boolean removed;

    private Slot(K key, V value) {
      this.key = key;
      this.value = value;
    }

    @Override
    public K getKey() {
      return key;
    }

    @Override
    public V getValue() {
      return value;
    }

    @Override
    public V setValue(V next) {
      V before = value;
      value = next;
      return before;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return plain().equals(other);
    }

    @Override
    public int hashCode() {
      return plain().hashCode();
    }

    @Override
    public String toString() {
      return plain().toString();
    }

    /** A checkpoint cannot reach the fields of the JDK's entry, so this does not extend it. */
    private Map.Entry<K, V> plain() {
      return new AbstractMap.SimpleEntry<>(key, value);
    }
  }

  private final Map<Object, Slot<K, V>> slots = new LinkedHashMap<>();
  private final Function<Object, Object> identity;
  private final Comparator<Slot<K, V>> order;
  private @Nullable List<Slot<K, V>> sorted;
  private int changes;

  /** Two keys are the same when {@code identity} maps them to equal objects. */
  SortedEntries(Comparator<? super K> keyOrder, Function<Object, Object> identity) {
    this.order = (a, b) -> keyOrder.compare(a.getKey(), b.getKey());
    this.identity = identity;
  }

  int size() {
    return slots.size();
  }

  @Nullable Slot<K, V> find(Object key) {
    return slots.get(identity.apply(key));
  }

  /** Adds a key that is absent. */
  void insert(K key, V value) {
    slots.put(identity.apply(key), new Slot<>(key, value));
    changed();
  }

  @Nullable Slot<K, V> remove(Object key) {
    Slot<K, V> slot = slots.remove(identity.apply(key));
    if (slot != null) {
      slot.removed = true;
      changed();
    }
    return slot;
  }

  void clear() {
    slots.values().forEach(slot -> slot.removed = true);
    slots.clear();
    changed();
  }

  /** The entries in insertion order, for a caller that must not run the comparator. */
  Collection<Slot<K, V>> unsorted() {
    return slots.values();
  }

  Loop loop() {
    return loop(UnaryOperator.identity());
  }

  /** A loop over what {@code rearrange} makes of the sorted entries, which it must not change. */
  Loop loop(UnaryOperator<List<Slot<K, V>>> rearrange) {
    return new Loop(rearrange);
  }

  private void changed() {
    sorted = null;
    changes++;
  }

  /** Sorting always starts from insertion order, so earlier loops have no say in ties. */
  private List<Slot<K, V>> snapshot() {
    if (sorted != null) {
      return sorted;
    }
    int changesBefore = changes;
    List<Slot<K, V>> result = MergeSort.sorted(slots.values(), order);
    if (changes == changesBefore) { // A comparator may have changed the collection.
      sorted = result;
    }
    return result;
  }

  /** One pass over the keys that are present at its first step. */
  final class Loop {
    private @Nullable List<Slot<K, V>> snapshot;
    private int position;
    private final UnaryOperator<List<Slot<K, V>>> rearrange;

    private Loop(UnaryOperator<List<Slot<K, V>>> rearrange) {
      this.rearrange = rearrange;
    }

    /** The entry whose turn it is, or null once the loop is over. */
    @Nullable Slot<K, V> next() {
      if (snapshot == null) {
        snapshot = rearrange.apply(snapshot());
      }
      while (position < snapshot.size()) {
        Slot<K, V> slot = snapshot.get(position++);
        Slot<K, V> current = slot.removed ? find(slot.getKey()) : slot;
        if (current != null) {
          return current;
        }
      }
      return null;
    }

    /** The entries of the snapshot, removed ones included. */
    List<Slot<K, V>> held() {
      return snapshot == null ? List.of() : snapshot;
    }
  }
}
