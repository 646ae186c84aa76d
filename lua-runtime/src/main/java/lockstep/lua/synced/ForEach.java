package lockstep.lua.synced;

import java.util.function.Consumer;
import lockstep.lua.function.Continuation;
import lockstep.lua.function.Step;
import lockstep.lua.synced.SortedEntries.Slot;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A call of {@code forEach}, which goes on whenever its callback returns. */
record ForEach(LuaValue self, EntryWalk walk, LuaValue callback) implements Continuation {
  static Step start(Varargs args) {
    LuaValue self = args.arg1();
    return new ForEach(self, Store.of(self).walk(), args.arg(2)).resume(LuaValue.NONE);
  }

  @Override
  public Step resume(Varargs results) {
    Slot<LuaValue, LuaValue> slot = walk.step();
    return slot == null
        ? new Step.Done(LuaValue.NONE)
        : new Step.Call(callback, LuaValue.varargsOf(slot.getValue(), slot.getKey(), self), this);
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sink.accept(self);
    sink.accept(walk);
    sink.accept(callback);
  }
}
