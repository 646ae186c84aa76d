package lockstep.lua.synced;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;
import lockstep.lua.host.Probe;
import lockstep.lua.synced.SortedEntries.Slot;
import lockstep.lua.value.Contents;
import lockstep.lua.value.HostValue;
import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * The contents of a script's collection. The script's object is a table, as it is in the game, and
 * keeps its store in one field.
 */
final class Store extends HostValue implements Contents {
  /** reforged-ts has a private field of this name, so no subclass can have declared one. */
  private static final LuaString FIELD = valueOf("order");

  private static final int EMPTY_BYTES = 256;
  private static final int ENTRY_BYTES = 72;

  private final LuaClass type;
  private final LuaValue comparator;
  private final SortedEntries<LuaValue, LuaValue> entries;

  /** The Lua type of the keys, as far as Dev mode has seen them. */
  private @Nullable String keyKind;

  private @Nullable Ties ties;

  private Store(LuaClass type, LuaValue comparator) {
    this.type = type;
    this.comparator = comparator;
    this.entries = new SortedEntries<>(this::compare, LuaKeys::identity);
  }

  /** Gives the object an empty store; the comparator may be nil. */
  static Store attach(Table object, LuaClass type, LuaValue comparator) {
    Store store = new Store(type, comparator);
    object.rawset(FIELD, store);
    object.setTag(store);
    type.allocate(EMPTY_BYTES);
    return store;
  }

  static @Nullable Store find(LuaValue object) {
    return object instanceof Table table && table.field(FIELD) instanceof Store store
        ? store
        : null;
  }

  static Store of(LuaValue self) {
    Store store = find(self);
    if (store == null) {
      throw new ScriptError(
          "a method of a synced collection was called on a "
              + self.typename()
              + ": call it with a colon");
    }
    return store;
  }

  int size() {
    return entries.size();
  }

  boolean has(LuaValue key) {
    return search(key) != null;
  }

  LuaValue lookUp(LuaValue key) {
    Slot<LuaValue, LuaValue> slot = search(key);
    return slot == null ? NIL : slot.getValue();
  }

  private @Nullable Slot<LuaValue, LuaValue> search(LuaValue key) {
    Slot<LuaValue, LuaValue> slot = entries.find(key);
    Probe probe = slot == null ? type.probe() : null;
    if (probe != null) {
      probe.missedAmong(
          key,
          () -> StreamSupport.stream(entries.unsorted().spliterator(), false).map(Slot::getKey));
    }
    return slot;
  }

  /** Gives whether the key is new. */
  boolean put(LuaValue key, LuaValue value) {
    type.charge();
    Slot<LuaValue, LuaValue> slot = entries.find(key);
    if (slot != null) {
      if (type.flavour() == Flavour.MAP) {
        slot.setValue(value);
      }
      return false;
    }
    boolean checked = comparator.isnil() && type.inDevMode();
    if (checked) {
      checkKind(key.typename());
    }
    if (!key.isvalidkey()) {
      throw new ScriptError(key.isnil() ? "table index is nil" : "table index is NaN");
    }
    type.allocate(ENTRY_BYTES);
    keyKind = checked ? key.typename() : keyKind;
    entries.insert(key, type.flavour() == Flavour.MAP ? value : key);
    return true;
  }

  boolean delete(LuaValue key) {
    boolean present = entries.remove(key) != null;
    if (entries.size() == 0) {
      keyKind = null;
    }
    return present;
  }

  void clear() {
    entries.clear();
    keyKind = null;
  }

  /** From now on, keys that the comparator ties come in each client's own order. */
  void shuffleTies() {
    LuaState state = type.state();
    ties = state == null || comparator.isnil() ? null : new Ties(state, this, this::compare);
  }

  EntryWalk walk() {
    return new EntryWalk(this, ties == null ? entries.loop() : entries.loop(ties::shuffle));
  }

  private void checkKind(String kind) {
    String subject = "reforged-ts: " + kind() + " without a comparator takes ";
    if (!kind.equals("number") && !kind.equals("string")) {
      throw new ScriptError(
          subject
              + "number or string keys, got a "
              + kind
              + ": pass a comparator to the constructor to order other keys");
    }
    if (keyKind != null && !keyKind.equals(kind)) {
      throw new ScriptError(
          subject
              + "keys of one kind, got a "
              + kind
              + " after "
              + keyKind
              + " keys: the sorted order that keeps iteration identical on every client cannot"
              + " compare them");
    }
  }

  private int compare(LuaValue a, LuaValue b) {
    type.charge();
    return comparator.isnil() ? LuaKeys.compare(a, b) : LuaKeys.compare(comparator, a, b);
  }

  @Override
  public String kind() {
    return type.flavour().className;
  }

  @Override
  public boolean isSet() {
    return type.flavour() == Flavour.SET;
  }

  @Override
  public void forEachEntry(BiConsumer<LuaValue, LuaValue> action) {
    entries.unsorted().forEach(slot -> action.accept(slot.getKey(), slot.getValue()));
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sink.accept(comparator);
    sink.accept(type.settings());
    for (Slot<LuaValue, LuaValue> slot : entries.unsorted()) {
      sink.accept(slot.getKey());
      sink.accept(slot.getValue());
    }
  }
}
