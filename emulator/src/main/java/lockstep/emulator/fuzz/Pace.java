package lockstep.emulator.fuzz;

import java.util.List;

/**
 * How fast inputs come in one match. While they reach nothing new, they come ever more slowly.
 *
 * <p>Once inputs have made the map busy, only code that is new to the whole run keeps the pace up.
 */
final class Pace {
  /** The mean turns between inputs. A calm match lets the map's own timers take it further. */
  private static final List<Integer> TEMPOS = List.of(2, 3, 4, 6, 16);

  private static final int DRY_INPUTS_PER_SLOWDOWN = 40;
  private static final int MAX_SLOWDOWN = 10;
  private static final int MAX_BUSY_SLOWDOWN = 30;
  private static final int BUSY_DRYNESS = 10;

  private final Dice dice;
  private final Load load;
  private final int tempo;
  private int dryInputs;

  Pace(Dice dice, Load load) {
    this.dice = dice;
    this.load = load;
    this.tempo = dice.any(TEMPOS);
  }

  void judge(Novelty.Gain gain) {
    if (load.isBusy()) {
      dryInputs = gain == Novelty.Gain.NEW_IN_RUN ? dryInputs / 2 : dryInputs + BUSY_DRYNESS;
    } else {
      dryInputs = gain == Novelty.Gain.NONE ? dryInputs + 1 : 0;
    }
  }

  boolean isDry() {
    return dryInputs >= DRY_INPUTS_PER_SLOWDOWN;
  }

  int turnsToNext() {
    int slowdown =
        Math.min(
            load.isBusy() ? MAX_BUSY_SLOWDOWN : MAX_SLOWDOWN,
            1 + dryInputs / DRY_INPUTS_PER_SLOWDOWN);
    return 1 + dice.below(2 * tempo * slowdown - 1);
  }
}
