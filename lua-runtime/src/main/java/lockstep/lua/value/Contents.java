package lockstep.lua.value;

import java.util.function.BiConsumer;
import org.luaj.vm2.LuaValue;

/**
 * The {@linkplain Table#tag tag} of a table that stands for a collection kept in Java. It lets a
 * host show the collection without running Lua code or changing anything.
 */
public interface Contents {
  /** The name of the collection's class. */
  String kind();

  /** Whether each value is its own key. */
  default boolean isSet() {
    return false;
  }

  /** Visits the entries in no stated order. */
  void forEachEntry(BiConsumer<LuaValue, LuaValue> action);
}
