package lockstep.lua.synced;

import java.util.function.Consumer;
import lockstep.lua.synced.SortedEntries.Slot;
import lockstep.lua.value.HostValue;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** A script's loop over a store. Like a snapshot in Lua, it keeps the keys that it began with. */
final class EntryWalk extends HostValue {
  private final Store store;
  private final SortedEntries<LuaValue, LuaValue>.Loop loop;

  EntryWalk(Store store, SortedEntries<LuaValue, LuaValue>.Loop loop) {
    this.store = store;
    this.loop = loop;
  }

  /** The entry whose turn it is, or null once the loop is over. */
  @Nullable Slot<LuaValue, LuaValue> step() {
    return loop.next();
  }

  @Override
  public String kind() {
    return "iterator";
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sink.accept(store);
    loop.held().forEach(slot -> sink.accept(slot.getKey()));
  }
}
