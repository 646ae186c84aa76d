package lockstep.emulator.search.fuzz;

/**
 * How much work the map's script does in a turn, beyond what it did at its calmest. Each input may
 * leave a unit, a missile or a timer that the map then updates on every turn.
 */
final class Load {
  private static final int WINDOW_TURNS = 40;
  private static final double RECENCY = 0.95;

  /** Lua would then take about half of the game's own time. */
  private static final int SWAMPED_STEPS_PER_TURN = 1_000_000;

  /** Fewer may be one long callback, such as the making of a maze. */
  private static final int SWAMPED_WINDOWS = 5;

  private int measuredTurn = -1;
  private long measuredSteps;
  private long calmest = Long.MAX_VALUE;

  private int swampedWindows;
  private long inputSteps;
  private int lastTurn = -1;
  private long lastSteps;
  private long allTurns;
  private long allSteps;

  /** The recent turns and their steps apart from inputs, the older ones counting ever less. */
  private double recentTurns;

  private double recentSteps;

  /** The match is played again from an earlier turn. */
  void restart() {
    measuredTurn = -1;
    lastTurn = -1;
  }

  /** Notes that so many of the latest steps were an input's. */
  void exclude(long steps) {
    inputSteps += steps;
  }

  /** The steps that a turn takes without any input; at least 1. */
  double betweenInputs() {
    return Math.max(1, recentSteps / Math.max(1, recentTurns));
  }

  /** The same, over all that it has measured. */
  double mean() {
    return (double) allSteps / Math.max(1, allTurns);
  }

  /** Takes note of how many steps a client has spent by a turn. */
  void measure(int turn, long steps) {
    if (lastTurn >= 0) {
      long own = Math.max(0, steps - lastSteps - inputSteps);
      recentTurns = RECENCY * recentTurns + turn - lastTurn;
      recentSteps = RECENCY * recentSteps + own;
      allTurns += turn - lastTurn;
      allSteps += own;
    }
    lastTurn = turn;
    lastSteps = steps;
    inputSteps = 0;
    if (measuredTurn >= 0) {
      if (turn - measuredTurn < WINDOW_TURNS) {
        return;
      }
      long load = Math.max(0, steps - measuredSteps) / (turn - measuredTurn);
      calmest = Math.min(calmest, load);
      swampedWindows = load - calmest > SWAMPED_STEPS_PER_TURN ? swampedWindows + 1 : 0;
    }
    measuredTurn = turn;
    measuredSteps = steps;
  }

  boolean isSwamped() {
    return swampedWindows >= SWAMPED_WINDOWS;
  }
}
