package lockstep.emulator;

import java.time.Duration;
import lockstep.emulator.campaign.MatchPlan;
import lockstep.emulator.campaign.Schedule;
import org.jspecify.annotations.Nullable;

/**
 * A shard's matches. Few overlap at first, so that what the first matches learn soon guides the
 * rest, and more later, to keep many cores busy.
 */
final class RunSchedule implements Schedule {
  private static final int MAX_OVERLAP = 32;

  /** A shorter run cannot spare a match. */
  private static final int MIN_MATCHES_FOR_IDLE = 10;

  private final LoadedMap map;
  private final Options options;

  private final long startNanos = System.nanoTime();
  private final int planned;
  private int dealt;

  RunSchedule(LoadedMap map) {
    this.map = map;
    this.options = map.options();

    int ownMatches =
        Math.floorDiv(options.matches() - options.shardIndex(), options.shardCount()) + 1;
    this.planned = Math.max(1, ownMatches);
  }

  @Override
  public @Nullable MatchPlan next() {

    long index = (long) dealt * options.shardCount() + options.shardIndex() - 1;
    if (isOver(index)) {
      return null;
    }
    dealt++;
    return map.plan((int) index, !isIdle(index));
  }

  /** It depends on the jobs only under a time budget, which waiting matches would overrun. */
  @Override
  public int overlap() {
    int overlap = dealt < 4 ? 2 : Math.min(MAX_OVERLAP, Math.max(4, dealt / 4));
    return options.timeBudget() == null ? overlap : Math.min(overlap, 2 * options.jobs() - 1);
  }

  @Override
  public double share(double matchesPlayed) {
    Duration budget = options.timeBudget();
    return Math.min(
        1,
        budget == null
            ? matchesPlayed / planned
            : (System.nanoTime() - startNanos + 1.0) / budget.toNanos());
  }

  @Override
  public boolean isTimeUp() {
    Duration budget = options.timeBudget();
    return budget != null && System.nanoTime() - startNanos >= budget.toNanos();
  }

  private boolean isOver(long index) {
    return options.timeBudget() == null
        ? index >= options.matches()
        : index >= Integer.MAX_VALUE || (dealt > 0 && isTimeUp());
  }

  /**
   * Whether a match gets no random input. Only so does a map reach what it does when nobody
   * answers, such as a vote that times out.
   */
  private boolean isIdle(long index) {
    return options.matches() >= MIN_MATCHES_FOR_IDLE && index == options.matches() - 1;
  }
}
