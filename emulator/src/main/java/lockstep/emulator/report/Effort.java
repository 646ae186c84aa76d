package lockstep.emulator.report;

/**
 * How much was played: matches, clients in each, and game time over all matches. In a search, a
 * match may go on from an earlier one, and only the time that it adds is counted.
 *
 * @param longestSeconds the latest game time that a search got to; 0 if there was no search
 */
public record Effort(
    int matches, int clients, double gameSeconds, long seed, double longestSeconds, Stop stop) {
  /** Why a run ended. Of two, the later constant leaves more to be found. */
  public enum Stop {
    /** The matches that were asked for have been played. */
    AS_PLANNED,
    NOTHING_NEW,
    /** The search has spent the work that its effort allows. */
    BUDGET,
    /** The time budget is over. */
    TIME
  }

  /** The effort of a run that is no search. */
  public Effort(int matches, int clients, double gameSeconds, long seed) {
    this(matches, clients, gameSeconds, seed, 0, Stop.AS_PLANNED);
  }
}
