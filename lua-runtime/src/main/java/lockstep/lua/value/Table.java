package lockstep.lua.value;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * A Lua table that remembers the order of insertion, and is traversed in any order that the host
 * asks for. Nothing that a script can see of it depends on a hash.
 */
@SuppressWarnings("ReferenceEquality")
public final class Table extends ArrayPart implements Holder {
  private static final int OWN_BYTES = 104;

  private @Nullable Table metatable;
  private @Nullable Object tag;

  /** Null until the table is first traversed. */
  private @Nullable Traversals traversals;

  private int mark;

  public Table() {}

  public Table(int arraySize, int hashSize) {
    if (arraySize > 0) {
      array = new LuaValue[arraySize];
      size = arraySize;
    }
    if (hashSize > 0) {
      reserveEntries(hashSize);
    }
  }

  /** The table {@code {...}}. */
  public static Table of(Varargs values) {
    Table table = new Table(values.narg(), 0);
    for (int i = 1; i <= values.narg(); i++) {
      table.rawset(i, values.arg(i));
    }
    return table;
  }

  /** The value of a key, or null. */
  public @Nullable LuaValue find(LuaValue key) {
    LuaValue normal = Keys.normal(key);
    if (normal instanceof LuaInteger integer && integer.v > 0 && integer.v <= size) {
      return array[integer.v - 1];
    }
    return valueAt(locate(normal, Keys.hash(normal)));
  }

  /** Like {@link #find(LuaValue)}, and faster if the very same string object is asked for again. */
  public @Nullable LuaValue field(LuaString constant) {
    return valueAt(locateConstant(constant));
  }

  /** Like {@link #rawset(LuaValue, LuaValue)} for a constant; gives whether the key is new. */
  public boolean putField(LuaString constant, LuaValue value) {
    return store(constant, locateConstant(constant), value);
  }

  /** Adds a key with a value that is not nil, if that takes no search, growth or bookkeeping. */
  public boolean addIfSimple(LuaString key, LuaValue value) {
    return traversals == null && appendIfSimple(key, value);
  }

  /** Like {@link #rawset(LuaValue, LuaValue)}; gives whether the key is new. */
  public boolean put(LuaValue key, LuaValue value) {
    LuaValue normal = Keys.normal(key);
    if (normal instanceof LuaInteger integer) {
      int i = integer.v;
      if ((i > 0 && i <= size) || (value != NIL && find(i) == null && growsFor(i))) {
        return storeInArray(i, value);
      }
    } else if (!(normal instanceof LuaString) && !normal.isvalidkey()) {
      throw new LuaError(normal.isnil() ? "table index is nil" : "table index is NaN");
    }
    return store(normal, locate(normal, Keys.hash(normal)), value);
  }

  /**
   * Takes on the keys of a model, far quicker than by adding each, and gives them {@code values} in
   * their order. This table's own entries come last, and prevail.
   *
   * <p>The model must have only string keys, and this table must not have been traversed.
   */
  public void extend(Table model, LuaValue[] values) {
    @Nullable LuaValue[] own = entries;
    int ownEnd = end;
    copyEntries(model);
    for (int at = 1, next = 0; at < end; at += 2) {
      if (entries[at] != null) {
        entries[at] = values[next++];
      }
    }
    for (int at = 1; at < ownEnd; at += 2) {
      LuaValue value = own[at];
      if (value != null) {
        put(keyAt(own, at), value);
      }
    }
  }

  private boolean storeInArray(int key, LuaValue value) {
    boolean present = array[key - 1] != null;
    if (value == NIL) {
      if (present) {
        array[key - 1] = null;
        filled--;
        if (traversals != null) {
          traversals.removedFromArray(key);
        }
      }
      return false;
    }
    array[key - 1] = value;
    if (present) {
      return false;
    }
    filled++;
    added(TableSlots.ofIndex(key));
    absorb();
    return true;
  }

  /** Like {@link #put}, at the position that {@link #locateConstant} has just given for the key. */
  public boolean store(LuaValue key, int at, LuaValue value) {
    if (valueAt(at) != null) {
      if (value == NIL) {
        kill(at);
      } else {
        entries[at] = value;
      }
      return false;
    }
    if (value == NIL) {
      return false;
    }
    if (at == ABSENT) {
      added(append(key, Keys.hash(key), value));
    } else {
      revive(at, value);
      added(at);
    }
    return true;
  }

  private void added(int slot) {
    if (traversals != null) {
      traversals.added(slot);
    }
  }

  @Override
  void renumbered() {
    if (traversals != null) {
      traversals.renumbered();
    }
  }

  @Nullable LuaValue valueIn(int slot) {
    return slot < 0 ? array[TableSlots.index(slot) - 1] : entries[slot];
  }

  /** The number of keys. */
  public int count() {
    return filled + hashEntries;
  }

  /** Visits the array part, then the other keys in insertion order. The action may clear keys. */
  public void forEachEntry(BiConsumer<LuaValue, LuaValue> action) {
    for (int i = 0; i < size; i++) {
      if (array[i] != null) {
        action.accept(valueOf(i + 1), array[i]);
      }
    }
    for (int at = 1; at < end; at += 2) {
      LuaValue value = entries[at];
      if (value != null) {
        action.accept(keyAt(entries, at), value);
      }
    }
  }

  /** Begins a traversal that no other one can disturb. */
  public Cursor traverse(KeyOrder order) {
    return traversals().begin(order);
  }

  /**
   * Lua's {@code next}. It asks {@code orders} only when a traversal begins. {@code site} is any
   * number for the calling instruction, which tells nested traversals apart.
   */
  public Varargs next(LuaValue key, int site, Function<Table, KeyOrder> orders) {
    return traversals().next(Keys.normal(key), site, orders);
  }

  @Override
  public Varargs next(LuaValue key) {
    return next(key, 0, table -> KeyOrder.INSERTION);
  }

  /** Roughly how many slots have been sorted or passed over since this was last asked. */
  public int takeTraversalWork() {
    return traversals == null ? 0 : traversals.takeWork();
  }

  Traversals traversals() {
    if (traversals == null) {
      traversals = new Traversals(this);
    }
    return traversals;
  }

  public @Nullable Object tag() {
    return tag;
  }

  public void setTag(@Nullable Object tag) {
    this.tag = tag;
  }

  /** Marks the table as reached in a collector's pass; gives false if it already was. */
  public boolean mark(int pass) {
    boolean fresh = mark != pass;
    mark = pass;
    return fresh;
  }

  public boolean isMarked(int pass) {
    return mark == pass;
  }

  /** Roughly what the table takes on the Java heap, without its keys and values. */
  public long bytes() {
    return OWN_BYTES
        + 4L * array.length
        + hashBytes()
        + (traversals == null ? 0 : traversals.bytes());
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    if (metatable != null) {
      sink.accept(metatable);
    }
    for (int i = 0; i < size; i++) {
      if (array[i] != null) {
        sink.accept(array[i]);
      }
    }
    for (int at = 1; at < end; at += 2) {
      LuaValue value = entries[at];
      if (value != null) {
        sink.accept(keyAt(entries, at));
        sink.accept(value);
      }
    }
  }

  /** Lists the removed keys that still take up Java's memory, though Lua cannot reach them. */
  public void listDeadKeys(Consumer<LuaValue> sink) {
    for (int at = 1; at < end && 2 * hashEntries < end; at += 2) {
      if (entries[at] == null) {
        sink.accept(keyAt(entries, at));
      }
    }
  }

  @Override
  public @Nullable Table getmetatable() {
    return metatable;
  }

  @Override
  public Table setmetatable(@Nullable LuaValue metatable) {
    this.metatable = metatable == null || metatable.isnil() ? null : (Table) metatable;
    return this;
  }

  @Override
  public LuaValue rawget(int key) {
    LuaValue value = find(key);
    return value == null ? NIL : value;
  }

  @Override
  public LuaValue rawget(LuaValue key) {
    LuaValue value = find(key);
    return value == null ? NIL : value;
  }

  @Override
  public void rawset(int key, LuaValue value) {
    if (key > 0 && key <= size) {
      storeInArray(key, value == NONE ? NIL : value);
    } else {
      rawset(valueOf(key), value);
    }
  }

  @Override
  public void rawset(LuaValue key, LuaValue value) {
    put(key, value == NONE ? NIL : value);
  }

  @Override
  public LuaValue get(int key) {
    return get(valueOf(key));
  }

  @Override
  public LuaValue get(LuaValue key) {
    return metatable == null ? rawget(key) : gettable(this, key);
  }

  @Override
  public void set(int key, LuaValue value) {
    set(valueOf(key), value);
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    if (metatable == null) {
      rawset(key, value);
    } else {
      settable(this, key, value);
    }
  }

  @Override
  public int length() {
    return len().checkint();
  }

  @Override
  public LuaValue len() {
    LuaValue handler = metatag(LEN);
    return handler.isnil() ? valueOf(rawlen()) : handler.call(this);
  }

  @Override
  public String tojstring() {
    return typename();
  }
}
