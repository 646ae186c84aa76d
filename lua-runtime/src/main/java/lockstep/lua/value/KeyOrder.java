package lockstep.lua.value;

import org.luaj.vm2.LuaValue;

/**
 * An immutable total order of a table's keys. A table caches its sorted keys by the order's
 * identity, so reuse instances.
 *
 * <p>An insertion number tells keys apart that nothing else does. It grows with the time of
 * insertion, except that the array part comes first, with negative numbers. Adding a key may
 * renumber the others, but keeps their relative order.
 */
public interface KeyOrder {
  /** The sequence, then the other keys as they were inserted. */
  KeyOrder INSERTION = new InsertionOrder();

  /** Whether the whole run of keys from 1 comes first and in order, whatever compare says. */
  boolean keepsSequence();

  int compare(LuaValue a, int insertionA, LuaValue b, int insertionB);

  /** An order by one number for each key, which sorts faster. Ties go by insertion. */
  interface Ranked extends KeyOrder {
    long rank(LuaValue key, int insertion);

    @Override
    default int compare(LuaValue a, int insertionA, LuaValue b, int insertionB) {
      int byRank = Long.compare(rank(a, insertionA), rank(b, insertionB));
      return byRank != 0 ? byRank : Integer.compare(insertionA, insertionB);
    }
  }
}
