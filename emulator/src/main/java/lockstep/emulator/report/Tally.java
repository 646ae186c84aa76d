package lockstep.emulator.report;

import static java.util.Collections.frequency;

import java.util.List;
import java.util.stream.Stream;

/**
 * How many functions or lines ran.
 *
 * @param assumed those that ran only under assumptions, which are not among {@code run}
 */
public record Tally(int run, int total, int assumed) {
  public static Tally of(Stream<Reach> reaches) {
    List<Reach> all = reaches.toList();
    return new Tally(frequency(all, Reach.RUN), all.size(), frequency(all, Reach.ASSUMED));
  }

  /** The share that ran in legal play, rounded down; 0 if there is nothing to run. */
  public int percent() {
    return total == 0 ? 0 : (int) (100L * run / total);
  }
}
