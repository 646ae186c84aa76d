package lockstep.lua.synced;

import java.util.function.ObjIntConsumer;
import lockstep.lua.value.Table;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The methods that are alike in plain Lua and in compiled TypeScript. */
final class Members {
  /** Told the object and its size after each change of the size. */
  private final ObjIntConsumer<Table> onResize;

  private Members(ObjIntConsumer<Table> onResize) {
    this.onResize = onResize;
  }

  static Table of(Flavour flavour, ObjIntConsumer<Table> onResize) {
    Members members = new Members(onResize);
    Table methods = new Table();
    if (flavour == Flavour.MAP) {
      methods.rawset("get", new Method(args -> Store.of(args.arg1()).lookUp(args.arg(2))));
    }
    methods.rawset(flavour.inserter, new Method(members::insert));
    methods.rawset(
        "has", new Method(args -> LuaValue.valueOf(Store.of(args.arg1()).has(args.arg(2)))));
    methods.rawset("delete", new Method(members::delete));
    methods.rawset("clear", new Method(members::clear));
    methods.rawset("forEach", new Method.Resumable(ForEach::start));
    return methods;
  }

  static Varargs size(Varargs args) {
    return LuaValue.valueOf(Store.of(args.arg1()).size());
  }

  private Varargs insert(Varargs args) {
    LuaValue self = args.arg1();
    Store store = Store.of(self);
    if (store.put(args.arg(2), args.arg(3))) {
      onResize.accept((Table) self, store.size());
    }
    return self;
  }

  private Varargs delete(Varargs args) {
    Store store = Store.of(args.arg1());
    boolean present = store.delete(args.arg(2));
    if (present) {
      onResize.accept((Table) args.arg1(), store.size());
    }
    return LuaValue.valueOf(present);
  }

  private Varargs clear(Varargs args) {
    Store.of(args.arg1()).clear();
    onResize.accept((Table) args.arg1(), 0);
    return LuaValue.NONE;
  }
}
