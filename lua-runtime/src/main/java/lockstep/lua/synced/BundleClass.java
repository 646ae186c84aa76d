package lockstep.lua.synced;

import lockstep.lua.function.Step;
import lockstep.lua.synced.SortedEntries.Slot;
import lockstep.lua.value.Table;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A class in the shape that typescript-to-lua's code expects, so that a map can also extend it. */
final class BundleClass {
  static final LuaString NEXT = LuaValue.valueOf("next");
  static final LuaString VALUE = LuaValue.valueOf("value");
  static final LuaString DONE = LuaValue.valueOf("done");
  private static final LuaString DESCRIPTORS = LuaValue.valueOf("_descriptors");
  private static final LuaString GET = LuaValue.valueOf("get");

  private final LuaClass type;
  private final LuaValue iteratorSymbol;
  private final Method itself = new Method(Varargs::arg1);

  private BundleClass(LuaClass type, LuaValue iteratorSymbol) {
    this.type = type;
    this.iteratorSymbol = iteratorSymbol;
  }

  static Table define(LuaClass type, LuaValue iteratorSymbol) {
    Table prototype = new BundleClass(type, iteratorSymbol).prototype();
    Table luaClass = field("prototype", prototype);
    luaClass.rawset("name", type.flavour().className);
    prototype.rawset("constructor", luaClass);
    return luaClass;
  }

  private Table prototype() {
    Table prototype = Members.of(type.flavour(), (object, size) -> {});
    for (Part part : Part.values()) {
      prototype.rawset(part.method, new Method(args -> iterator(args, part), iteratorSymbol));
    }
    if (type.flavour() == Flavour.SET) {
      prototype.rawset(Part.KEYS.method, alias(Part.VALUES));
    }
    prototype.rawset(
        iteratorSymbol, alias(type.flavour() == Flavour.MAP ? Part.ENTRIES : Part.VALUES));
    prototype.rawset(
        "____constructor", new Method.Resumable(this::construct, iteratorSymbol, type.settings()));
    // Once a subclass declares any getter, its __index looks for `size` only among these.
    prototype.rawset(DESCRIPTORS, field("size", field("get", new Method(Members::size))));
    prototype.rawset(LuaValue.INDEX, new Method(this::index));
    return prototype;
  }

  private Step construct(Varargs args) {
    if (!(args.arg1() instanceof Table self)) {
      throw new ScriptError(type.flavour().className + " must be constructed with new");
    }
    boolean comparatorFirst = args.isfunction(2);
    Store.attach(self, type, args.arg(comparatorFirst ? 2 : 3)).shuffleTies();
    return comparatorFirst || args.isnil(2)
        ? new Step.Done(LuaValue.NONE)
        : Filling.start(self, type.flavour(), args.arg(2), iteratorSymbol);
  }

  /** A method that answers as another one does, even if a subclass overrides that one. */
  private static LuaValue alias(Part part) {
    return new Method.Resumable(
        args -> new Step.Call(args.arg1().get(part.method), args.arg1(), Then.RETURN));
  }

  /** Subclasses copy this function, so it walks the chain of the object that it is given. */
  private Varargs index(Varargs args) {
    LuaValue self = args.arg1();
    LuaValue key = args.arg(2);
    for (LuaValue link = self.getmetatable(); link != null; link = link.getmetatable()) {
      type.charge(); // A script can tie the chain into a ring.
      LuaValue member = link.rawget(key);
      if (!member.isnil()) {
        return member;
      }
      if (link.rawget(DESCRIPTORS) instanceof Table descriptors
          && descriptors.rawget(key) instanceof Table descriptor) {
        LuaValue getter = descriptor.rawget(GET);
        return getter.isnil() ? descriptor.rawget(VALUE) : getter.call(self);
      }
    }
    return LuaValue.NIL;
  }

  private Varargs iterator(Varargs args, Part part) {
    EntryWalk walk = Store.of(args.arg1()).walk();
    Table iterator = new Table(0, 2);
    iterator.rawset(NEXT, new Method(ignored -> result(walk, part), walk));
    iterator.rawset(iteratorSymbol, itself);
    return iterator;
  }

  private Varargs result(EntryWalk walk, Part part) {
    Slot<LuaValue, LuaValue> slot = walk.step();
    Table result = new Table(0, 2);
    if (slot != null) {
      result.rawset(
          VALUE,
          switch (part) {
            case KEYS -> slot.getKey();
            case VALUES -> slot.getValue();
            case ENTRIES -> Table.of(LuaValue.varargsOf(slot.getKey(), slot.getValue()));
          });
    }
    result.rawset(DONE, LuaValue.valueOf(slot == null));
    type.allocate(result.bytes());
    return result;
  }

  private static Table field(String name, LuaValue value) {
    Table table = new Table();
    table.rawset(name, value);
    return table;
  }
}
