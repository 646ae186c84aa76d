package lockstep.emulator.search.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.report.Effort;
import lockstep.emulator.search.campaign.PlayedMatch;
import lockstep.emulator.search.fuzz.Activity;
import lockstep.emulator.search.fuzz.Fuzzer;
import lockstep.emulator.search.fuzz.GameMemory;
import org.jspecify.annotations.Nullable;

/**
 * The games of a search, each played stretch by stretch from its opening. <em>The</em> game is the
 * one in which most code has run as time passed, so it is never one that sits in a menu while
 * another is on. The others go on for as long as they show new things.
 */
final class Games {
  private static final int MINUTE_TURNS = 60_000 / Lobby.TURN_MILLIS;
  private static final int OPENING_TURNS = MINUTE_TURNS;

  /** Up to this turn the game may take most of the budget. */
  private static final int CLAIMED_TURNS = 20 * MINUTE_TURNS;

  /** The game, and the one in which nobody does anything, aim for this turn at least. */
  private static final int GOAL_TURN = 30 * MINUTE_TURNS;

  /** A game that is lost before this turn was most likely thrown away. */
  private static final int EARLY_TURNS = 5 * MINUTE_TURNS;

  /** Any game goes on for so long after it has shown something new. */
  private static final int PATIENCE_TURNS = 6 * MINUTE_TURNS;

  /** Another game must have got so much further to take the place of one that has been paid for. */
  private static final double INCUMBENCY = 1.1;

  private static final int MAX_SLOWDOWN = 5;

  private static final int MAX_SETBACKS = 3;
  private static final int MAX_DULL_STRETCHES = 3;
  private static final int LIGHT_TURN_WORK = 10_000;

  private final List<Game> all = new ArrayList<>();
  private final Consumer<Job.Done> onStretch;
  private final Budget budget;
  private final int usualClients;
  private @Nullable Game best;

  /** The end of a stretch, and what a client's turns took, by then and throughout. */
  private record Stage(Moment head, GameMemory memory, double turnWork, double meanTurnWork) {}

  private static final class Game {
    final Activity activity;

    /** The last few. */
    final Deque<Stage> stages = new ArrayDeque<>();

    int goalTurn;
    int awaitedTurn;
    int spoiltTurn;
    int stretches;
    int dullStretches;
    int setbacks;
    boolean isUnderway;
    Effort.@Nullable Ending ending;

    Game(Activity activity) {
      this.activity = activity;
    }

    @Nullable Moment head() {
      return stages.isEmpty() ? null : stages.getLast().head();
    }

    GameMemory memory() {
      return stages.isEmpty() ? new GameMemory() : stages.getLast().memory();
    }

    int turn() {
      return stages.isEmpty() ? 0 : stages.getLast().head().turn();
    }

    boolean canGoOn() {
      return !isUnderway && ending == null;
    }
  }

  /** {@code onStretch} is told of each stretch of a game that is played. */
  Games(Budget budget, int usualClients, Consumer<Job.Done> onStretch) {
    this.budget = budget;
    this.usualClients = usualClients;
    this.onStretch = onStretch;
  }

  /** A new lobby. With {@link Activity#IDLE}, nobody does anything in it. */
  Job open(Activity activity) {
    Game game = new Game(activity == Activity.IDLE ? activity : Activity.GAME);
    game.goalTurn = activity == Activity.IDLE ? GOAL_TURN : 0;
    all.add(game);
    return stretchOf(game, activity, OPENING_TURNS, game.memory());
  }

  /** Takes in a match that was played elsewhere, as a game to go on with. */
  void adopt(Moment end) {
    Game game = new Game(Activity.GAME);
    game.stages.add(
        new Stage(end, new GameMemory(), end.match().workPerTurn(), end.match().workPerTurn()));
    game.goalTurn = end.turn() + PATIENCE_TURNS;
    all.add(game);
  }

  /**
   * The next stretch of the game, while it has its claim on the budget; or null. It is held to the
   * pace at which that lasts for 20 minutes and a little more. One whose timers alone cost more has
   * the smaller claim.
   */
  @Nullable Job claimed() {
    Moment head = best == null ? null : best.head();
    if (best == null || head == null || !best.canGoOn() || !isWanted(best)) {
      return null;
    }
    int turnsLeft = CLAIMED_TURNS - head.turn();
    double work = budget.leftForGame(true);
    double timers =
        best.stages.stream().mapToDouble(Stage::meanTurnWork).min().orElseThrow() * clientsOf(head);
    if (turnsLeft > 0 && timers * turnsLeft < work) {
      return stretchOf(best, best.memory().heldTo(work / (turnsLeft + 2 * MINUTE_TURNS)));
    }
    return (turnsLeft > 0 || best.dullStretches < MAX_DULL_STRETCHES)
            && budget.leftForGame(false) > 0
        ? stretchOf(best, best.memory())
        : null;
  }

  /** The next stretch of the game that has had the fewest; or null. */
  @Nullable Job other() {
    all.removeIf(game -> game != best && !game.isUnderway && !isWanted(game));
    return next(game -> true);
  }

  /** The next stretch of the game, or of that in which nobody does anything; or null. */
  @Nullable Job longOne() {
    return next(game -> game == best || game.activity == Activity.IDLE);
  }

  private @Nullable Job next(Predicate<Game> passes) {
    return all.stream()
        .filter(game -> game.canGoOn() && isWanted(game) && passes.test(game))
        .min(Comparator.comparingInt(game -> game.stretches))
        .map(game -> stretchOf(game, game.memory()))
        .orElse(null);
  }

  /** Where the game has got to. Its checkpoint would cost the most to make again. */
  @Nullable Moment head() {
    return best == null ? null : best.head();
  }

  /** How far the game has got. */
  Effort.@Nullable Game summary() {
    return best == null
        ? null
        : new Effort.Game(
            secondsOf(best.turn()),
            secondsOf(best.memory().lastProgressTurn()),
            best.memory().kills(),
            best.ending != null
                ? best.ending
                : isWanted(best) ? Effort.Ending.BUDGET : Effort.Ending.NOTHING_NEW);
  }

  private boolean isWanted(Game game) {
    int goal =
        game == best || game.activity == Activity.IDLE ? Math.max(GOAL_TURN, game.awaitedTurn) : 0;
    return game.ending == null
        && game.turn() < Math.min(PlayedMatch.MAX_TURN, Math.max(goal, game.goalTurn));
  }

  private Job stretchOf(Game game, GameMemory memory) {
    return stretchOf(
        game, game.activity, game.turn() + Math.max(2 * OPENING_TURNS, game.turn() / 3), memory);
  }

  /** It counts as ended by a limit until it is heard of again. */
  private Job stretchOf(Game game, Activity activity, int lastTurn, GameMemory memory) {
    game.isUnderway = true;
    game.stretches++;
    game.ending = Effort.Ending.LIMIT;
    return new Job(activity, game.head(), lastTurn, List.of(), memory, done -> learn(game, done));
  }

  private void learn(Game game, Job.Done done) {
    Fuzzer fuzzer = done.fuzzer();
    game.isUnderway = false;
    game.ending = null;
    if (isTakenBack(game, done)) {
      return;
    }
    Moment head = new Moment(done.match(), Math.max(game.turn(), done.played().lastTurn()));
    game.stages.add(
        new Stage(head, fuzzer.routine().memory(), fuzzer.turnWork(), fuzzer.meanTurnWork()));
    if (game.stages.size() > MAX_SETBACKS) {
      game.stages.removeFirst();
    }
    boolean isCostly =
        (game.activity == Activity.IDLE || isFull(game))
            && !budget.affords(done.match().workPerTurn() * MINUTE_TURNS);
    game.ending =
        switch (fuzzer.outcome()) {
          case WON -> Effort.Ending.VICTORY;
          case LOST -> Effort.Ending.DEFEAT;
          case GOES_ON ->
              !done.isOpen() ? Effort.Ending.LIMIT : isCostly ? Effort.Ending.BUDGET : null;
        };
    game.dullStretches = done.discovered() ? 0 : game.dullStretches + 1;
    if (done.discovered()) {
      game.goalTurn = Math.max(game.goalTurn, game.turn() + PATIENCE_TURNS);
    }
    if (game.turn() <= GOAL_TURN) {
      game.awaitedTurn = done.played().awaitedTurn() + MINUTE_TURNS;
    }
    if (game.activity == Activity.GAME
        && (best == null || scoreOf(game) > INCUMBENCY * scoreOf(best))) {
      best = game;
    }
    onStretch.accept(done);
  }

  /**
   * A stretch whose inputs lost the game early, or made each turn far costlier, is played again
   * with others. The harm may be older, so each further try starts a stretch earlier.
   */
  private static boolean isTakenBack(Game game, Job.Done done) {
    Stage last = game.stages.peekLast();
    Fuzzer fuzzer = done.fuzzer();
    boolean isSpoilt =
        last != null
            && !fuzzer.moves().isEmpty()
            && ((fuzzer.outcome() == Fuzzer.Outcome.LOST && done.played().lastTurn() < EARLY_TURNS)
                || fuzzer.turnWork() > MAX_SLOWDOWN * Math.max(last.turnWork(), LIGHT_TURN_WORK));
    if (!isSpoilt) {
      game.setbacks = done.played().lastTurn() > game.spoiltTurn ? 0 : game.setbacks;
      return false;
    } else if (++game.setbacks > MAX_SETBACKS) {
      return false;
    } else if (game.setbacks > 1 && game.stages.size() > 1) {
      game.stages.removeLast();
    }
    game.spoiltTurn = Math.max(game.spoiltTurn, done.played().lastTurn());
    return true;
  }

  private boolean isFull(Game game) {
    Moment head = game.head();
    return head != null && clientsOf(head) > usualClients;
  }

  private static int clientsOf(Moment moment) {
    return moment.match().setup().seating().seats().size();
  }

  /** A full lobby, which costs much more, and a game that was lost early must show clearly more. */
  private double scoreOf(Game game) {

    boolean isCutShort =
        (game.ending == Effort.Ending.DEFEAT
                || (game.ending == Effort.Ending.LIMIT && !game.isUnderway))
            && game.turn() < EARLY_TURNS;
    return game.memory().progress() / (isFull(game) || isCutShort ? 1.5 : 1);
  }

  private static double secondsOf(int turns) {
    return turns * (double) Lobby.TURN_MILLIS / 1000;
  }
}
