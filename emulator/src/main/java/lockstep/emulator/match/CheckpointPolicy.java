package lockstep.emulator.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * When a match is worth a checkpoint, and which of its checkpoints go. One is worth taking once the
 * play since the last has cost some multiple of the taking, so a small map gets few or none. Costs
 * are in Lua steps and sizes are estimates, so every machine decides alike.
 *
 * @param maxCount the most checkpoints that are kept of one match
 * @param maxBytes what they may hold, apart from the newest
 */
public record CheckpointPolicy(int maxCount, long maxBytes) {
  private static final int LEAST_WORK = 1_000_000;
  private static final int WORK_PER_INSTRUCTION = 40;

  /** How likely the match is to be played again from here. */
  public enum Need {
    /** Its player means to come back to this very turn. */
    SOON(1.5),
    /** Attempts at a shorter replay may begin alike. */
    LIKELY(4),

    /** Only the proof of a desync that may come would. */
    PERHAPS(16);

    private final double multiple;

    Need(double multiple) {
      this.multiple = multiple;
    }

    /**
     * Whether play that cost {@code workSinceLast} has earned one that costs {@code takingWork}.
     */
    public boolean isDue(long workSinceLast, long takingWork) {
      return workSinceLast >= multiple * takingWork;
    }
  }

  /** A guess at the cost of a match's first checkpoint. Each later one costs about as the last. */
  public static long firstTakingWork(Program program) {
    return LEAST_WORK + (long) WORK_PER_INSTRUCTION * program.script().instructionCount();
  }

  public <T> boolean hasRoom(List<T> kept, ToLongFunction<T> bytes) {
    return kept.size() < maxCount && kept.stream().mapToLong(bytes).sum() <= maxBytes;
  }

  /**
   * Removes from {@code kept}, oldest first, those that must go before one more is added, and gives
   * them. The first goes last, since it outlasts new restraints best.
   */
  public <T> List<T> makeRoom(List<T> kept, ToLongFunction<T> bytes) {
    List<T> removed = new ArrayList<>();
    while (!hasRoom(kept, bytes)) {
      removed.add(kept.remove(Math.min(1, kept.size() - 1)));
    }
    return removed;
  }
}
