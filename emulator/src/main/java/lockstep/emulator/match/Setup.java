package lockstep.emulator.match;

import java.util.List;
import lockstep.emulator.engine.Seating;
import lockstep.emulator.variation.Shuffle;

/**
 * All that decides a match apart from the map and its inputs.
 *
 * @param dev Dev mode of the synced collections
 * @param scripts the scenario, or the lines typed at the REPL, in the order of their turns
 */
public record Setup(
    long seed, Seating seating, Shuffle shuffle, boolean dev, List<Script> scripts) {
  public Setup withScripts(List<Script> others) {
    return new Setup(seed, seating, shuffle, dev, List.copyOf(others));
  }
}
