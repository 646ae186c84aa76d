package lockstep.lua.synced;

import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The globals {@code SyncedMap} and {@code SyncedSet} of plain Lua. */
public final class SyncedBinding {
  private static final LuaString SIZE = LuaValue.valueOf("size");
  private static final LuaString PAIRS = LuaValue.valueOf("__pairs");

  private final LuaClass type;
  private final Runnable onUse;
  private final Table metatable = new Table();

  private SyncedBinding(LuaClass type, Runnable onUse) {
    this.type = type;
    this.onUse = onUse;
    Table methods = Members.of(type.flavour(), SyncedBinding::setSize);
    for (Part part : Part.values()) {
      methods.rawset(
          part.method, new Method(args -> new PlainIterator(Store.of(args.arg1()), part)));
    }
    metatable.rawset(LuaValue.INDEX, methods);
    metatable.rawset(LuaValue.LEN, new Method(Members::size));
    metatable.rawset(PAIRS, methods.rawget(Part.ENTRIES.method));
  }

  /**
   * Defines the two globals.
   *
   * @param globals a {@link LuaState}, whose limits then count the collections' work, or LuaJ's
   *     stock {@link Globals}
   * @param dev the first value of each class's {@code devMode} field
   * @param onUse runs whenever a script constructs a collection
   */
  public static void install(LuaValue globals, boolean dev, Runnable onUse) {
    LuaState state = globals instanceof LuaState ours ? ours : null;
    LuaValue env = state == null ? globals : state.env();
    for (Flavour flavour : Flavour.values()) {
      Table luaClass = new Table();
      SyncedBinding binding = new SyncedBinding(new LuaClass(flavour, luaClass, state), onUse);
      luaClass.rawset("name", flavour.className);
      luaClass.rawset("devMode", LuaValue.valueOf(dev));
      luaClass.rawset("new", new Method(binding::construct, luaClass, binding.metatable));
      env.rawset(flavour.className, luaClass);
    }
    if (env instanceof Globals) {
      teachPairs(env);
    }
  }

  /** Stock LuaJ's {@code pairs} does not know {@code __pairs}. */
  private static void teachPairs(LuaValue env) {
    LuaValue stock = env.rawget("pairs");
    env.rawset(
        "pairs",
        new Method(
            args -> {
              Store store = Store.find(args.arg1());
              return store == null ? stock.invoke(args) : new PlainIterator(store, Part.ENTRIES);
            },
            stock));
  }

  private static void setSize(Table object, int size) {
    object.putField(SIZE, LuaValue.valueOf(size));
  }

  private Varargs construct(Varargs args) {
    onUse.run();
    boolean comparatorFirst = args.isfunction(1) && !(args.arg1() instanceof PlainIterator);
    LuaValue source = comparatorFirst ? LuaValue.NIL : args.arg1();
    LuaValue comparator = args.arg(comparatorFirst ? 1 : 2);
    if (!source.isnil() && !source.istable() && !source.isfunction()) {
      throw unexpected(1, "list, collection or comparator", source);
    }
    if (!comparator.isnil() && !comparator.isfunction()) {
      throw unexpected(2, "function", comparator);
    }
    Table object = new Table();
    Store store = Store.attach(object, type, comparator);
    Store other = Store.find(source);
    if (other != null || source.isfunction()) {
      fillFromIterator(store, other == null ? source : new PlainIterator(other, Part.ENTRIES));
    } else if (source.istable()) {
      fillFromList(store, source);
    }
    setSize(object, store.size());
    return object.setmetatable(metatable);
  }

  private static void fillFromIterator(Store store, LuaValue iterator) {
    for (Varargs item = iterator.invoke(); !item.isnil(1); item = iterator.invoke()) {
      store.put(item.arg1(), item.arg(2));
    }
  }

  private void fillFromList(Store store, LuaValue list) {
    for (int index = 1; ; index++) {
      LuaValue item = list.get(index);
      if (item.isnil()) {
        return;
      }
      if (type.flavour() == Flavour.SET) {
        store.put(item, item);
      } else if (item.istable()) {
        store.put(item.get(1), item.get(2));
      } else {
        throw unexpected(1, "entry {key, value}", item);
      }
    }
  }

  private static ScriptError unexpected(int argument, String expected, LuaValue actual) {
    return ScriptError.badArgument(
        argument, "new", expected + " expected, got " + actual.typename());
  }
}
