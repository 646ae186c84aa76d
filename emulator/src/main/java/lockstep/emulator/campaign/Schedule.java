package lockstep.emulator.campaign;

import org.jspecify.annotations.Nullable;

/** Deals out the matches of a run. */
public interface Schedule {
  /** The next match, or null when there are no more. */
  @Nullable MatchPlan next();

  /** How many matches may be under way, and so not know what the others find. */
  int overlap();

  /** How much of the run is over, from 0 to 1, when so many matches have been played. */
  double share(double matchesPlayed);

  /** Whether random play should end at once. Any thread may ask. */
  boolean isTimeUp();
}
