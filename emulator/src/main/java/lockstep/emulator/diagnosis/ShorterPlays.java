package lockstep.emulator.diagnosis;

import java.util.List;
import java.util.function.Predicate;
import lockstep.emulator.engine.LimitReached;
import lockstep.emulator.input.InputList;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.LiveFeed;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Recording;
import lockstep.lua.host.LimitExceeded;
import org.jspecify.annotations.Nullable;

/** Plays one match again with fewer inputs, within a budget of work. */
final class ShorterPlays {
  /** With fewer inputs the same may happen somewhat later. */
  private static final int GRACE_TURNS = 400;

  private final Recording original;
  private final int lastTurn;
  private final long workOfOne;
  private long budget;

  /** Makes something of a match that has been played; null if it is of no use. */
  interface Reader<T> {
    @Nullable T read(Recording recording, Match match, boolean inSync);
  }

  ShorterPlays(Recording original, int turn, long workOfOne, long budget) {
    this.original = original;
    this.lastTurn = turn + GRACE_TURNS;
    this.workOfOne = workOfOne;
    this.budget = budget;
  }

  /**
   * Plays to a desync, or until {@code isDone}. Gives null if it passes a limit, or the budget
   * would not last.
   */
  <T> @Nullable T play(List<TimedInput> inputs, Predicate<Match> isDone, Reader<T> reader) {
    if (workOfOne > budget) {
      return null;
    }
    LiveFeed feed = new LiveFeed(original.setup());
    feed.drawFrom(new InputList(inputs));
    Match match = new Match(original.program(), original.setup(), original.restraints(), feed);
    try {
      boolean inSync = true;
      while (inSync && match.isOpen() && match.turn() < lastTurn && !isDone.test(match)) {
        inSync = match.playNext(lastTurn);
      }
      return reader.read(Recording.of(match, feed), match, inSync);
    } catch (LimitReached | LimitExceeded e) {
      return null;
    } finally {
      charge(match.work());
    }
  }

  void charge(long work) {
    budget -= work;
  }
}
