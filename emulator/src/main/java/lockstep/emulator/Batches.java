package lockstep.emulator;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Deals out the indexes of a shard's matches. Batches start small, so that what the first matches
 * learn soon guides the rest, and grow to keep many cores busy. Their sizes never depend on the
 * jobs.
 */
final class Batches {
  static final int LARGEST = 32;

  /** A shorter run cannot spare a match. */
  private static final int MIN_MATCHES_FOR_IDLE = 10;

  private final Options options;
  private final long startNanos = System.nanoTime();
  private int dealt;

  Batches(Options options) {
    this.options = options;
  }

  /** The next batch; empty when the matches, or the time, are used up. */
  List<Integer> next() {
    Duration budget = options.timeBudget();
    if (budget != null && dealt > 0 && System.nanoTime() - startNanos >= budget.toNanos()) {
      return List.of();
    }
    int size = dealt < 4 ? 2 : Math.min(LARGEST, Math.max(4, Integer.highestOneBit(dealt / 4)));
    long end = budget == null ? options.matches() : Integer.MAX_VALUE;
    List<Integer> batch =
        LongStream.range(dealt, (long) dealt + size)
            .map(nth -> nth * options.shardCount() + options.shardIndex() - 1)
            .filter(index -> index < end)
            .mapToObj(index -> (int) index)
            .toList();
    dealt += size;
    return batch;
  }

  /**
   * Whether a match gets no random input. Only so does a map reach what it does when nobody
   * answers, such as a vote that times out.
   */
  boolean isIdle(int index) {
    return options.matches() >= MIN_MATCHES_FOR_IDLE && index == options.matches() - 1;
  }
}
