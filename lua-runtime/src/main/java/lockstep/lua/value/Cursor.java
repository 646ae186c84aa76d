package lockstep.lua.value;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaValue;

/**
 * One traversal of a table: the run of keys from 1 as it was at the start, then the other keys.
 *
 * <p>It visits each key that stays in the table exactly once, whatever else is added or removed,
 * and it ends, because it goes through a list of slots that never changes. It takes that list as
 * late as it can, since many traversals stop at their first key.
 *
 * <p>It is a Lua value only so that a {@code for} loop can keep it in a hidden register.
 */
@SuppressWarnings("ReferenceEquality")
public final class Cursor extends LuaValue {
  private final Table table;
  private final KeyOrder order;
  private final int run;
  private int index;
  private int visited;

  /** The key that was found without the list, which the list must not give again. */
  private @Nullable LuaValue early;

  private int @Nullable [] slots;
  private int position;

  /** The table's entries when the list was taken. They keep their keys if the table moves on. */
  private @Nullable LuaValue[] entries;

  /** The size of the array part when the list was taken. */
  private int listedSize;

  private LuaValue key = NIL;
  private LuaValue value = NIL;

  /** The instructions that began it and that last moved it, if it serves calls of {@code next}. */
  int firstSite;

  int lastSite;

  Cursor(Table table, KeyOrder order, int cleared, int run) {
    this.index = cleared;
    this.table = table;
    this.order = order;
    this.run = run;
    this.entries = table.entries;
  }

  /** Moves to the next key; false at the end. */
  public boolean advance() {
    while (index < run) {
      LuaValue found = table.find(++index);
      if (found != null) {
        return arrive(valueOf(index), found);
      }
      table.traversals().addWork(1);
    }
    if (slots == null) {
      if (table.count() == table.filled && table.traversals().isArrayEmptyAfter(run)) {
        return false;
      }
      if (visited == 0) {
        return advanceToFirst();
      }
      slots = takeList();
    }
    return advanceIn(slots);
  }

  private boolean advanceToFirst() {
    int slot = table.traversals().ordering(order).first(run);
    LuaValue found = slot == 0 ? null : table.valueIn(slot);
    if (found == null) {
      return false;
    }
    early = TableSlots.key(table.entries, slot);
    return arrive(early, found);
  }

  private int[] takeList() {
    entries = table.entries;
    listedSize = table.size;
    return table.traversals().ordering(order).list(run);
  }

  private boolean advanceIn(int[] slots) {
    while (position < slots.length) {
      int slot = slots[position++];
      LuaValue candidate = TableSlots.key(entries, slot);
      LuaValue found = slot < 0 || entries == table.entries ? table.valueIn(slot) : null;
      if (found == null && slot > 0 && mayHaveMoved(candidate)) {
        found = table.find(candidate);
      }
      if (found != null && slot > TableSlots.ofIndex(run) && !wasEarly(candidate)) {
        return arrive(candidate, found);
      }
      table.traversals().addWork(1);
    }
    return false;
  }

  /** An integer that has moved to the array part counts only if the list does not have it there. */
  private boolean mayHaveMoved(LuaValue candidate) {
    if (entries == table.entries && listedSize == table.size) {
      return false;
    }
    if (candidate instanceof LuaInteger integer && integer.v > 0) {
      return integer.v > listedSize;
    }
    return entries != table.entries;
  }

  private boolean wasEarly(LuaValue candidate) {
    if (early == null || !Keys.same(early, candidate)) {
      return false;
    }
    early = null;
    return true;
  }

  private boolean arrive(LuaValue key, LuaValue value) {
    this.key = key;
    this.value = value;
    visited++;
    return true;
  }

  /** Puts a new cursor where it would be after giving the key in a slot. */
  void skipThrough(int slot) {
    visited = 1;
    if (slot <= TableSlots.ofIndex(run)) {
      index = TableSlots.index(slot);
    } else {
      index = run;
      slots = takeList();
      position = table.traversals().ordering(order).positionAfter(slot);
    }
  }

  boolean isAtFirstKey() {
    return visited == 1;
  }

  KeyOrder order() {
    return order;
  }

  public LuaValue key() {
    return key;
  }

  public LuaValue value() {
    return value;
  }

  @Override
  public int type() {
    return TLIGHTUSERDATA;
  }

  @Override
  public String typename() {
    return "userdata";
  }
}
