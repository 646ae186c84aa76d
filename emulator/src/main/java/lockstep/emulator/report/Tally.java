package lockstep.emulator.report;

import java.util.stream.Stream;

/**
 * How many functions or lines ran.
 *
 * @param assumed those that ran only under assumptions, which are not among {@code run}
 */
public record Tally(int run, int total, int assumed) {
  public static Tally of(Stream<Reach> reaches) {
    int[] counts = new int[Reach.values().length];
    reaches.forEach(reach -> counts[reach.ordinal()]++);
    int run = counts[Reach.RUN.ordinal()];
    int assumed = counts[Reach.ASSUMED.ordinal()];
    return new Tally(run, run + assumed + counts[Reach.NEVER.ordinal()], assumed);
  }

  /** The share that ran in legal play, rounded down; 0 if there is nothing to run. */
  public int percent() {
    return total == 0 ? 0 : (int) (100L * run / total);
  }
}
