package lockstep.lua.vm;

import lockstep.lua.host.LimitExceeded;

/**
 * The memory limit. Allocations are added up roughly, with no regard to what has become garbage.
 * Only when that sum could have passed the limit does a {@link HeapSize} find the live size.
 */
final class Heap {
  /** Near the limit, this share of it may be allocated between two censuses. */
  private static final int SLACK_SHARE = 8;

  private static final int CENSUS_BYTES_PER_STEP = 8;

  private final LuaState state;
  private final long limitBytes;
  private long creditBytes;
  private int pass;

  Heap(LuaState state, long limitBytes) {
    this.state = state;
    this.limitBytes = limitBytes;
    this.creditBytes = limitBytes;
  }

  /** Accounts for something that is about to be built. */
  void allocate(long bytes) {
    creditBytes -= bytes;
    if (creditBytes < 0) {
      measure(bytes);
    }
  }

  /** Accounts for something, and leaves the check to the next allocation. */
  void note(long bytes) {
    creditBytes -= bytes;
  }

  private void measure(long wantedBytes) {
    long liveBytes = liveBytes();
    long freeBytes = limitBytes - liveBytes - wantedBytes;
    creditBytes = Math.max(freeBytes, limitBytes / SLACK_SHARE);
    if (freeBytes < 0) {
      throw state.exceeded(LimitExceeded.Limit.MEMORY);
    }
    state.steps -= liveBytes / CENSUS_BYTES_PER_STEP;
  }

  long liveBytes() {
    HeapSize census = new HeapSize(nextPass());
    state.listRoots(census);
    state.host().listValues(census);
    state.collector.listFinalizable(census);
    return census.total();
  }

  /** A number that no object is marked with yet. */
  int nextPass() {
    return ++pass;
  }
}
