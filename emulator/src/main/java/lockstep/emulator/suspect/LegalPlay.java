package lockstep.emulator.suspect;

import java.util.List;
import java.util.Optional;
import lockstep.emulator.coverage.Marks;
import lockstep.emulator.match.Recording;
import lockstep.lua.host.StackEntry;

/** What the legal search has played, as far as the search for suspects starts from it. */
public interface LegalPlay {
  /** A part of a match, from the start of one turn to the end of another. */
  interface Stretch {
    /** The match up to the last turn. It may be made anew for each call. */
    Recording recording();

    int firstTurn();

    int lastTurn();
  }

  /** All that it reached. */
  Marks marks();

  /** A stretch in which a test ran, if it ever did. */
  Optional<Stretch> whereRan(StackEntry test);

  /** The ends of a few long matches. */
  List<Stretch> furthest();
}
