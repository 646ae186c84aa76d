package lockstep.lua.synced;

import java.util.function.Consumer;
import lockstep.lua.synced.SortedEntries.Slot;
import lockstep.lua.value.Holder;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** An iterator for Lua's generic {@code for}. */
final class PlainIterator extends VarArgFunction implements Holder {
  private final EntryWalk walk;
  private final Part part;

  PlainIterator(Store store, Part part) {
    this.walk = store.walk();
    this.part = part;
  }

  @Override
  public Varargs invoke(Varargs ignored) {
    Slot<LuaValue, LuaValue> slot = walk.step();
    // A nil value would end the caller's loop.
    while (part == Part.VALUES && slot != null && slot.getValue().isnil()) {
      slot = walk.step();
    }
    if (slot == null) {
      return NIL;
    }
    return switch (part) {
      case KEYS -> slot.getKey();
      case VALUES -> slot.getValue();
      case ENTRIES -> varargsOf(slot.getKey(), slot.getValue());
    };
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sink.accept(walk);
  }
}
