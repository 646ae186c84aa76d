package lockstep.emulator.search.fuzz;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one stretch of a game hands on to the next. Only the stretch that owns it changes it. */
public final class GameMemory {
  final StopLog stops = new StopLog();

  /** The types of foes that have been fought. */
  final Set<Integer> fought = new HashSet<>();

  /** The inputs after which the game last got going again. */
  List<Move> restarters = List.of();

  /** Units up to this birth stood on the map from its start; -1 until that is known. */
  int lastPlaced = -1;

  /** A hash of the first answers that were given. */
  long answers;

  int answerCount;
  int stalledRounds;
  int kills;
  int progress;
  int lastProgressTurn;

  /**
   * What a turn may cost on average, in Lua steps, if the game is to get as far as it should. It is
   * not handed on.
   */
  double workPerTurn = Double.POSITIVE_INFINITY;

  public GameMemory heldTo(double work) {
    GameMemory held = copy();
    held.workPerTurn = work;
    return held;
  }

  public int kills() {
    return kills;
  }

  /** How much code has run as time passed and foes fell, rather than at a player's bidding. */
  public int progress() {
    return progress;
  }

  public int lastProgressTurn() {
    return lastProgressTurn;
  }

  GameMemory copy() {
    GameMemory copy = new GameMemory();
    copy.stops.addAll(stops);
    copy.fought.addAll(fought);
    copy.restarters = restarters;
    copy.lastPlaced = lastPlaced;
    copy.answers = answers;
    copy.answerCount = answerCount;
    copy.stalledRounds = stalledRounds;
    copy.kills = kills;
    copy.progress = progress;
    copy.lastProgressTurn = lastProgressTurn;
    return copy;
  }
}
