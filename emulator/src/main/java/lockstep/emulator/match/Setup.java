package lockstep.emulator.match;

import java.util.List;
import lockstep.emulator.engine.Seating;
import lockstep.emulator.state.Fingerprint;
import lockstep.emulator.variation.Shuffle;

/**
 * All that decides a match apart from the map and its inputs.
 *
 * @param dev Dev mode of the synced collections
 * @param scripts the scenario, or the lines typed at the REPL, in the order of their turns
 */
public record Setup(
    long seed, Seating seating, Shuffle shuffle, boolean dev, List<Script> scripts) {
  /** A seed for the match with this index in a run. Its lowest bits are the index's. */
  public static long seedOf(long runSeed, int matchIndex) {
    return Fingerprint.mix(runSeed, matchIndex) >>> 35 << 2 | (matchIndex & 3);
  }

  /**
   * Whether messages take up to seconds, as under load: in one match of four, but never in a run's
   * first or under a script, which counts on its waits.
   */
  boolean lags() {
    return (seed & 3) == 2 && scripts.isEmpty();
  }

  /** In Dev mode if it is so already, or if that is {@code asked} for. */
  public Setup orDev(boolean asked) {
    return new Setup(seed, seating, shuffle, dev || asked, scripts);
  }

  public Setup withScripts(List<Script> others) {
    return new Setup(seed, seating, shuffle, dev, List.copyOf(others));
  }
}
