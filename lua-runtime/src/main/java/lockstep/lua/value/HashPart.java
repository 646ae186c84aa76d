package lockstep.lua.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/**
 * The keys of a table outside its array part. It is a superclass only to spare each access a
 * pointer.
 *
 * <p>Entries lie in insertion order, each key followed by its value. Removing a key only nulls its
 * value, so a traversal can go on from it, and setting it again revives it in place. Dead entries
 * go when a new key finds no room, and always into a new array, so that a traversal can keep
 * reading keys from the old one. A small table is scanned; a larger one has an open-addressed
 * index.
 */
@SuppressWarnings("ReferenceEquality")
abstract class HashPart extends LuaTable {
  static final int ABSENT = -1;
  private static final int SCANNED_ENTRIES = 8;
  private static final int INDEX_HASH = Keys.hash(INDEX);
  private static final LuaValue[] NO_ENTRIES = {};

  @Nullable LuaValue[] entries = NO_ENTRIES;

  /** How much of {@code entries} is taken, by the living and the dead: twice their number. */
  int end;

  /** For each bucket, the position of an entry's value, or 0. At most half full. */
  private int @Nullable [] index;

  /** One bit for each key's hash. It answers most misses, as when an object lacks a method. */
  private long filter;

  private int objectKeys;

  /** Whether any key, living or dead, may be hashed by its identity. */
  private boolean hashesIdentities;

  /** The position of the value of {@code __index}, which every inherited field needs. */
  private int indexHandlerAt = ABSENT;

  /** Whether a live key is a table, function, coroutine or userdata. */
  public final boolean hasObjectKey() {
    return objectKeys > 0;
  }

  /** Finds the keys again in a table that was copied field by field, along with its keys. */
  public final void rehashObjectKeys() {
    if (hashesIdentities) {
      filter = 0;
      index = index == null ? null : new int[index.length];
      for (int at = 1; at < end; at += 2) {
        enter(Keys.hash(keyAt(entries, at)), at);
      }
    }
  }

  /** Called when entries have moved. */
  abstract void renumbered();

  final void reserveEntries(int count) {
    entries = new LuaValue[2 * count];
    if (count > SCANNED_ENTRIES) {
      index = new int[4 * Integer.highestOneBit(count - 1)];
    }
  }

  /**
   * The position of a constant's value, or ABSENT. An equal key is replaced by the constant, so
   * that the next search ends on identity.
   */
  public final int locateConstant(LuaString key) {
    int hash = Keys.hash(key);
    if ((filter & bit(hash)) == 0) {
      return ABSENT;
    }
    @Nullable LuaValue[] entries = this.entries;
    int[] index = this.index;
    if (index == null) {
      for (int at = 0; at < entries.length; at += 2) {
        if (entries[at] == key) {
          return at + 1;
        }
      }
    } else {
      int at = index[bucket(hash, index)];
      if (at == 0) {
        return ABSENT;
      }
      if (entries[at - 1] == key) {
        return at;
      }
    }
    return adopt(key, hash);
  }

  private int adopt(LuaString key, int hash) {
    int at = locate(key, hash);
    if (at != ABSENT && entries[at - 1] != key) {
      entries[at - 1] = key;
    }
    return at;
  }

  /** The position of a normal key's value, living or dead, or ABSENT. */
  final int locate(LuaValue key, int hash) {
    if ((filter & bit(hash)) == 0) {
      return ABSENT;
    }
    int[] index = this.index;
    if (index == null) {
      for (int at = 1; at < end; at += 2) {
        if (Keys.same(key, keyAt(entries, at))) {
          return at;
        }
      }
      return ABSENT;
    }
    for (int i = bucket(hash, index); index[i] != 0; i = (i + 1) & (index.length - 1)) {
      if (Keys.same(key, keyAt(entries, index[i]))) {
        return index[i];
      }
    }
    return ABSENT;
  }

  final int locate(int key) {
    return hashEntries == 0 ? ABSENT : locate(LuaInteger.valueOf(key), Keys.spread(key));
  }

  /** The value of a key if that very object lies at the guessed position; otherwise null. */
  public final @Nullable LuaValue guess(LuaValue key, int at) {
    @Nullable LuaValue[] entries = this.entries;
    int odd = at | 1;
    return odd < entries.length && entries[odd - 1] == key ? entries[odd] : null;
  }

  /** Changes the value that {@link #guess} would give to another that is not nil. */
  public final boolean replaceGuessed(LuaValue key, int at, LuaValue value) {
    if (guess(key, at) == null) {
      return false;
    }
    entries[at | 1] = value;
    return true;
  }

  /** True only if the key has no entry; false tells nothing. */
  public final boolean surelyLacks(LuaString key) {
    return Keys.isShort(key) && (filter & bit(Keys.spread(key.hashCode()))) == 0;
  }

  /** Adds a key to a small table if it surely lacks it and has room. */
  final boolean appendIfSimple(LuaString key, LuaValue value) {
    int hash = Keys.spread(key.hashCode());
    if (end == entries.length || index != null || hash == INDEX_HASH || !surelyLacks(key)) {
      return false;
    }
    filter |= bit(hash);
    entries[end] = key;
    entries[end + 1] = value;
    end += 2;
    hashEntries++;
    return true;
  }

  /** The value of the key {@code __index}, or null. */
  public final @Nullable LuaValue indexHandler() {
    return valueAt(indexHandlerAt);
  }

  /** The value at a position that {@link #locateConstant} has just given, or null. */
  public final @Nullable LuaValue valueAt(int at) {
    return at < 0 ? null : entries[at];
  }

  @SuppressWarnings("NullAway") // Every entry before the end has a key.
  static LuaValue keyAt(@Nullable LuaValue[] entries, int at) {
    return entries[at - 1];
  }

  /** Adds a key that has no entry, and gives its value's position. */
  final int append(LuaValue key, int hash, LuaValue value) {
    if (end == entries.length) {
      makeRoom(Math.max(4, 2 * Integer.highestOneBit(hashEntries + hashEntries / 2)));
    }
    int at = end + 1;
    end += 2;
    entries[at - 1] = key;
    enter(hash, at);
    revive(at, value);
    return at;
  }

  final void revive(int at, LuaValue value) {
    entries[at] = value;
    hashEntries++;
    if (Keys.isObject(keyAt(entries, at))) {
      objectKeys++;
      hashesIdentities = true;
    }
  }

  final void kill(int at) {
    entries[at] = null;
    hashEntries--;
    if (Keys.isObject(keyAt(entries, at))) {
      objectKeys--;
    }
  }

  final long hashBytes() {
    return 4L * entries.length + (index == null ? 0 : 4L * index.length);
  }

  /** Replaces all entries with those of another table. */
  final void copyEntries(HashPart model) {
    int[] modelIndex = model.index;
    entries = model.entries.clone();
    index = modelIndex == null ? null : modelIndex.clone();
    end = model.end;
    hashEntries = model.hashEntries;
    filter = model.filter;
    objectKeys = model.objectKeys;
    hashesIdentities = model.hashesIdentities;
    indexHandlerAt = model.indexHandlerAt;
  }

  /** Makes room for so many keys at once, which is quicker than growing by steps. */
  public final void expect(int keys) {
    if (2 * keys > entries.length) {
      makeRoom(keys);
    }
  }

  private void makeRoom(int capacity) {
    boolean allLive = 2 * hashEntries == end;
    if (allLive && capacity <= SCANNED_ENTRIES) {
      entries = Arrays.copyOf(entries, 2 * capacity);
      return;
    }
    @Nullable LuaValue[] old = entries;
    int oldEnd = end;
    index = null;
    filter = 0;
    indexHandlerAt = ABSENT;
    end = 0;
    reserveEntries(capacity);
    for (int at = 1; at < oldEnd; at += 2) {
      if (old[at] != null) {
        entries[end++] = old[at - 1];
        entries[end] = old[at];
        enter(Keys.hash(keyAt(old, at)), end++);
      }
    }
    if (!allLive) {
      renumbered();
    }
  }

  private void enter(int hash, int at) {
    if (hash == INDEX_HASH && Keys.same(INDEX, keyAt(entries, at))) {
      indexHandlerAt = at;
    }
    filter |= bit(hash);
    int[] index = this.index;
    if (index != null) {
      int i = bucket(hash, index);
      while (index[i] != 0) {
        i = (i + 1) & (index.length - 1);
      }
      index[i] = at;
    }
  }

  private static long bit(int hash) {
    return 1L << (hash >>> 26);
  }

  private static int bucket(int hash, int[] index) {
    return (int) ((Integer.toUnsignedLong(hash) * index.length) >>> 32);
  }
}
