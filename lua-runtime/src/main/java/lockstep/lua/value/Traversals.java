package lockstep.lua.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * What a table remembers for its traversals: its sorted keys, and where calls of {@code next} have
 * got to.
 *
 * <p>A {@code for} loop owns its cursor. A call of {@code next} has only a key to go by, so the
 * latest few cursors are kept here and found by their key. Once a script has called {@code next},
 * the length of the run stays fixed until a key is added, so clearing keys never changes the order
 * under it.
 */
@SuppressWarnings("ReferenceEquality")
final class Traversals {
  private static final int KEPT_CURSORS = 4;
  private static final int UNFIXED = -1;

  private final Table table;
  private @Nullable Ordering latest;
  private @Nullable Ordering previous;

  /** The latest comes last. */
  private @Nullable List<Cursor> cursors;

  /** The keys from 1 to this are known to be present. */
  private int knownRun;

  /** The longest run seen, and how many of its keys are missing now. */
  private int longestRun;

  private int holes;

  /** How many keys of the fixed run, from 1 on, are known to be cleared. */
  private int clearedPrefix;

  private int fixedRun = UNFIXED;
  private long work;

  Traversals(Table table) {
    this.table = table;
  }

  void added(int slot) {
    fixedRun = UNFIXED;
    clearedPrefix = 0;
    if (slot <= TableSlots.ofIndex(longestRun) && --holes == 0) {
      knownRun = longestRun;
    }
    if (latest != null) {
      latest.added(slot);
    }
    if (previous != null) {
      previous.added(slot);
    }
  }

  void addWork(long slots) {
    work += slots;
  }

  int takeWork() {
    int taken = (int) Math.min(work, Integer.MAX_VALUE);
    work = 0;
    return taken;
  }

  void removedFromArray(int index) {
    knownRun = Math.min(knownRun, index - 1);
    if (index <= longestRun) {
      holes++;
    }
  }

  void renumbered() {
    latest = null;
    previous = null;
  }

  boolean isArrayEmptyAfter(int run) {
    return run >= table.size
        || table.filled == 0
        || (knownRun <= run && table.filled == knownRun)
        || (longestRun <= run && table.filled == longestRun - holes);
  }

  /** Two are kept, because a pinned line and a varied one may take turns on a table. */
  Ordering ordering(KeyOrder order) {
    if (latest == null || latest.order != order) {
      Ordering wanted =
          previous != null && previous.order == order ? previous : new Ordering(table, order);
      previous = latest;
      latest = wanted;
    }
    return latest;
  }

  Cursor begin(KeyOrder order) {
    int run = order.keepsSequence() ? run() : 0;
    while (clearedPrefix < run && table.find(clearedPrefix + 1) == null) {
      clearedPrefix++;
      work++;
    }
    return new Cursor(table, order, Math.min(clearedPrefix, run), run);
  }

  private int run() {
    if (fixedRun != UNFIXED) {
      return fixedRun;
    }
    while (knownRun < table.size && table.find(knownRun + 1) != null) {
      knownRun++;
      work++;
    }
    longestRun = Math.max(longestRun, knownRun);
    return knownRun;
  }

  Varargs next(LuaValue key, int site, Function<Table, KeyOrder> orders) {
    if (cursors == null) {
      cursors = new ArrayList<>(KEPT_CURSORS);
    }
    fixedRun = run();
    int found = key.isnil() ? -1 : indexOfCursor(cursors, key, site);
    Cursor cursor;
    if (found >= 0) {
      cursor = cursors.remove(found);
    } else {
      cursor = key.isnil() ? begin(orders.apply(table)) : seek(cursors, key, orders);
      cursor.firstSite = site;
    }
    cursor.lastSite = site;
    if (!cursor.advance()) {
      return LuaValue.NIL;
    }
    if (cursors.size() == KEPT_CURSORS) {
      cursors.remove(leastNeeded(cursors, site));
    }
    cursors.add(cursor);
    return LuaValue.varargsOf(cursor.key(), cursor.value());
  }

  /**
   * A cursor that gave one key only was most likely a test for emptiness: surely, if this site's.
   */
  private static int leastNeeded(List<Cursor> cursors, int site) {
    int oldest = 0;
    for (int i = cursors.size() - 1; i >= 0; i--) {
      Cursor cursor = cursors.get(i);
      if (cursor.isAtFirstKey()) {
        if (cursor.firstSite == site) {
          return i;
        }
        oldest = i;
      }
    }
    return oldest;
  }

  /**
   * The latest cursor at a key, or -1. One that this site moved last goes before it, unless the
   * latest is the same loop begun again.
   */
  private static int indexOfCursor(List<Cursor> cursors, LuaValue key, int site) {
    int latest = -1;
    for (int i = cursors.size() - 1; i >= 0; i--) {
      Cursor cursor = cursors.get(i);
      if (Keys.same(key, cursor.key())) {
        if (cursor.lastSite == site
            && (latest < 0 || cursors.get(latest).firstSite != cursor.firstSite)) {
          return i;
        }
        latest = Math.max(latest, i);
      }
    }
    return latest;
  }

  /** Makes a cursor for a traversal that has lost its own, in the order that was last used. */
  private Cursor seek(List<Cursor> cursors, LuaValue key, Function<Table, KeyOrder> orders) {
    boolean inArray = key.isinttype() && key.toint() > 0 && key.toint() <= table.size;
    int slot = inArray ? TableSlots.ofIndex(key.toint()) : table.locate(key, Keys.hash(key));
    if (slot == HashPart.ABSENT) {
      throw new LuaError("invalid key to 'next'");
    }
    Cursor cursor =
        begin(cursors.isEmpty() ? orders.apply(table) : cursors.get(cursors.size() - 1).order());
    cursor.skipThrough(slot);
    return cursor;
  }

  long bytes() {
    return 40
        + (latest == null ? 0 : latest.bytes())
        + (previous == null ? 0 : previous.bytes())
        + (cursors == null ? 0 : 56L * (1 + cursors.size()));
  }
}
