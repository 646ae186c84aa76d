package lockstep.lua.synced;

import java.util.function.Consumer;
import lockstep.lua.function.Step;
import lockstep.lua.value.Holder;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * A TypeScript constructor's loop over its iterable. Items go in through the object's own method,
 * which a subclass may have overridden.
 */
final class Filling implements Holder {
  private final LuaValue self;
  private final Flavour flavour;

  /** An array or a string, or else an iterator. */
  private final LuaValue source;

  private final boolean indexed;
  private int index;

  private Filling(LuaValue self, Flavour flavour, LuaValue source, boolean indexed) {
    this.self = self;
    this.flavour = flavour;
    this.source = source;
    this.indexed = indexed;
  }

  static Step start(LuaValue self, Flavour flavour, LuaValue iterable, LuaValue iteratorSymbol) {
    LuaValue opener = iterable instanceof LuaString ? LuaValue.NIL : iterable.get(iteratorSymbol);
    if (!opener.toboolean()) {
      return new Filling(self, flavour, iterable, true).fetch();
    }
    return new Step.Call(
        opener,
        iterable,
        new Then(
            iterator -> new Filling(self, flavour, iterator.arg1(), false).fetch(),
            sink -> sink.accept(self)));
  }

  private Step fetch() {
    if (!indexed) {
      return new Step.Call(source.get(BundleClass.NEXT), source, new Then(this::received, this));
    }
    LuaValue item = itemAt(++index);
    return item.isnil() ? new Step.Done(LuaValue.NONE) : insert(item);
  }

  private LuaValue itemAt(int position) {
    if (source instanceof LuaString text) {
      return position <= text.length() ? text.substring(position - 1, position) : LuaValue.NIL;
    }
    return source.get(position);
  }

  private Step received(Varargs results) {
    LuaValue result = results.arg1();
    return result.get(BundleClass.DONE).toboolean()
        ? new Step.Done(LuaValue.NONE)
        : insert(result.get(BundleClass.VALUE));
  }

  private Step insert(LuaValue item) {
    Varargs args =
        flavour == Flavour.MAP
            ? LuaValue.varargsOf(self, item.get(1), item.get(2))
            : LuaValue.varargsOf(self, item);
    return new Step.Call(self.get(flavour.inserter), args, new Then(ignored -> fetch(), this));
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sink.accept(self);
    sink.accept(source);
  }
}
