package lockstep.lua.realtime;

import org.jspecify.annotations.Nullable;

/**
 * An event of a view.
 *
 * @param model the new model, or the one that was removed
 * @param previous the model that was replaced; null for the other kinds
 * @param writer the slot of the player whose write this was
 */
public record ItemChange<K>(Kind kind, K key, Model model, @Nullable Model previous, int writer) {
  /** What happened to the key. */
  public enum Kind {
    ADDED,
    REPLACED,
    REMOVED
  }
}
