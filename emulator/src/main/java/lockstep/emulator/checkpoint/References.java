package lockstep.emulator.checkpoint;

import org.jspecify.annotations.Nullable;

/** The reference that each object has been given, by identity: an open-addressed map. */
final class References {
  static final int ABSENT = Integer.MIN_VALUE;

  private @Nullable Object[] objects = new Object[1 << 14];

  /** Each slot's hash, so that growing reads no object, and its reference. */
  private long[] entries = new long[objects.length];

  private int size;

  int get(Object object) {
    int slot = slotOf(object, System.identityHashCode(object));
    return objects[slot] == null ? ABSENT : (int) entries[slot];
  }

  void add(Object object, int reference) {
    if (++size > objects.length / 2) {
      grow();
    }
    int hash = System.identityHashCode(object);
    place(object, ((long) hash << 32) | Integer.toUnsignedLong(reference));
  }

  private void place(Object object, long entry) {
    int slot = slotOf(object, (int) (entry >>> 32));
    objects[slot] = object;
    entries[slot] = entry;
  }

  private int slotOf(Object object, int hash) {
    int mask = objects.length - 1;
    int slot = hash & mask;
    while (objects[slot] != object && objects[slot] != null) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    @Nullable Object[] oldObjects = objects;
    long[] oldEntries = entries;
    objects = new Object[4 * oldObjects.length];
    entries = new long[objects.length];
    for (int slot = 0; slot < oldObjects.length; slot++) {
      Object object = oldObjects[slot];
      if (object != null) {
        place(object, oldEntries[slot]);
      }
    }
  }
}
