package lockstep.lua.host;

import java.util.function.Consumer;
import lockstep.lua.code.Chunk;
import lockstep.lua.value.Holder;
import lockstep.lua.value.KeyOrder;
import lockstep.lua.value.Table;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * Everything that a Lua state asks of the world outside it. The defaults make a plain Lua in which
 * time stands still and nothing is random.
 */
public interface Host extends Holder {
  /** The order of a traversal that begins now. */
  default KeyOrder order(Table table) {
    return KeyOrder.INSERTION;
  }

  /** What {@code tostring} shows for an object. With 0, the state numbers it on first sight. */
  default long address(LuaValue object) {
    return 0;
  }

  /** Tells that {@code setmetatable} made a table weak or gave it a finalizer. */
  default void lifetimeBound(Table table) {}

  /** Where to mark the coverage of a chunk that is being instantiated; null for nowhere. */
  default byte @Nullable [] marks(Chunk chunk) {
    return null;
  }

  default void print(LuaString line) {}

  /** Seconds, for {@code os.clock}. */
  default float clock() {
    return 0;
  }

  /** Seconds since the epoch, for {@code os.time} and {@code os.date}. */
  default int time() {
    return 0;
  }

  default int randomInt(int low, int high) {
    return low;
  }

  default float randomReal() {
    return 0;
  }

  default void randomSeed(int seed) {}

  /** The values and tasks that the host keeps. They count towards the memory limit. */
  @Override
  default void listValues(Consumer<LuaValue> sink) {}
}
