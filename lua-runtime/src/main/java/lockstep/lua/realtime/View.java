package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The contents of a collection, either as confirmed by the host or as shown on this client. */
public abstract sealed class View<K> permits KeyedView, ListView {
  private final List<Consumer<ItemChange<K>>> listeners = new ArrayList<>();

  View() {}

  public abstract int size();

  public abstract @Nullable Model get(K key);

  /** A copy of the keys, ascending. */
  public abstract List<K> keys();

  public final boolean has(K key) {
    return get(key) != null;
  }

  /**
   * Listeners hear of each change as soon as this view has it, in the order that they were added.
   * They run in the middle of a delivery, so they must not throw or write to the collection.
   */
  public final void listen(Consumer<ItemChange<K>> listener) {
    listeners.add(listener);
  }

  abstract Iterable<Model> models();

  final void announce(ItemChange<K> change) {
    List.copyOf(listeners).forEach(listener -> listener.accept(change));
  }
}
