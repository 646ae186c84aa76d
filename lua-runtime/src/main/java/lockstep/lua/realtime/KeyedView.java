package lockstep.lua.realtime;

import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import lockstep.lua.realtime.ItemChange.Kind;
import org.jspecify.annotations.Nullable;

/** Models by key. */
final class KeyedView<K> extends View<K> {
  private final SortedMap<K, Model> models;

  KeyedView(Comparator<K> order) {
    models = new TreeMap<>(order);
  }

  @Override
  public int size() {
    return models.size();
  }

  @Override
  public @Nullable Model get(K key) {
    return models.get(key);
  }

  @Override
  public List<K> keys() {
    return List.copyOf(models.keySet());
  }

  @Override
  Iterable<Model> models() {
    return models.values();
  }

  /** A null model removes the key. */
  void put(K key, @Nullable Model model, int writer) {
    Model previous = model == null ? models.remove(key) : models.put(key, model);
    if (model != null) {
      Kind kind = previous == null ? Kind.ADDED : Kind.REPLACED;
      announce(new ItemChange<>(kind, key, model, previous, writer));
    } else if (previous != null) {
      announce(new ItemChange<>(Kind.REMOVED, key, previous, null, writer));
    }
  }
}
