package lockstep.emulator.search.plan;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The work that a search has spent on each purpose, and when it should stop. All is in Lua steps.
 */
public final class Budget {
  /** What a search may spend at an effort of 1: about a minute and a half of one core. */
  public static final long USUAL_WORK = 3_600_000_000L;

  /** The game may take so much of that, and takes it even if the rest has been spent. */
  private static final double GAME_SHARE = 1;

  private static final double LATE_GAME_SHARE = 0.4;
  private static final int JOBS = 160;
  private static final int OPENINGS = 40;
  private static final long MIN_JOB_WORK = 2_000_000;

  /** Nothing new is left after so much work in vain, or the larger if a branch is still open. */
  private static final long DRY_WORK = 15_000_000;

  private static final long DRY_WORK_AT_OPEN_BRANCHES = 120_000_000;

  /** What the work that the game leaves is for, and each purpose's share of it. */
  enum Purpose {
    OPENINGS(3),
    TOURS(7),
    OTHER_GAMES(3),
    NEAR_MISSES(3);

    private final int share;

    Purpose(int share) {
      this.share = share;
    }
  }

  private final double effort;
  private final long total;
  private final Map<Purpose, Long> spentOn = new EnumMap<>(Purpose.class);
  private long spentOnGame;
  private long spent;
  private long spentAtDiscovery;
  private long dryWork;

  Budget(double effort, int shardCount) {
    this.effort = effort;
    this.total = (long) (USUAL_WORK * effort / shardCount);
  }

  /** What one job may spend. */
  long jobWork() {
    return Math.max(MIN_JOB_WORK, Math.min(spent / 8, Math.min(total, USUAL_WORK) / JOBS));
  }

  /** What it may take to get past the menus. */
  long openingWork() {
    return Math.max(MIN_JOB_WORK, Math.min(total, USUAL_WORK) / OPENINGS);
  }

  /** Those furthest behind their shares come first. */
  List<Purpose> neediest() {
    return Stream.of(Purpose.values())
        .sorted(
            Comparator.comparingDouble(
                purpose -> spentOn.getOrDefault(purpose, 0L) / (double) purpose.share))
        .toList();
  }

  /** Books work for a purpose, or takes a booking back. */
  void book(Purpose purpose, long work) {
    spentOn.merge(purpose, work, Long::sum);
  }

  void bookForGame(long work) {
    spentOnGame += work;
  }

  /**
   * Counts a job that is over. Its proofs count by half, and for a tenth of the budget at most, or
   * the desyncs of a map would keep the search from looking for its others.
   */
  void spend(long work, long proofWork, boolean searched, boolean discovered) {
    spent += work + Math.min(proofWork / 2, total / 10);
    spentAtDiscovery = discovered ? spent : spentAtDiscovery;
    dryWork = discovered ? 0 : dryWork + (searched ? work : 0);
  }

  boolean isSpent() {
    return spent >= total;
  }

  double leftForGame(boolean isEarly) {
    return (isEarly ? GAME_SHARE : LATE_GAME_SHARE) * total - spentOnGame;
  }

  boolean isDry(boolean hasOpenBranch) {
    return dryWork
        >= Math.max(
            effort * (hasOpenBranch ? DRY_WORK_AT_OPEN_BRANCHES : DRY_WORK),
            spentAtDiscovery / 3.0);
  }

  /** Whether not even the long games, which go on alone, should get any more. */
  boolean isLongDry() {
    return spent - spentAtDiscovery >= total / 8;
  }

  /** Whether so much work would be a small part of the whole. */
  boolean affords(double work) {
    return work <= total / 25.0;
  }

  double share() {
    return Math.min(1, (double) spent / total);
  }
}
