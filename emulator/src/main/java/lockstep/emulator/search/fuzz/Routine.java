package lockstep.emulator.search.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.world.unit.Unit;
import lockstep.emulator.match.WorkMeter;
import org.jspecify.annotations.Nullable;

/**
 * Carries out an {@link Assignment}: it says what to wish for next, and when the stretch is over.
 */
public final class Routine {
  /** A game gives no input before this turn. */
  public static final int FIRST_TURN = 1000 / Lobby.TURN_MILLIS;

  private static final int SECOND_TURNS = 1000 / Lobby.TURN_MILLIS;

  /** A tour ends after so many known stops in a row that led nowhere. */
  private static final int DRY_VISITS = 40;

  /**
   * A stretch that was costly to get to, or keeps finding things, may take up to so many times its
   * work.
   */
  private static final int MAX_STRETCHING = 4;

  /** Where a client's turn takes so many steps, time is too costly for a game only to wait. */
  private static final int HEAVY_TURN_STEPS = 25_000;

  /** A tour may take so many times the work of the time that it lets pass. */
  private static final double BUSYNESS = 2.5;

  private static final int RISKS = 3;
  private static final int REST_TURNS = 8;
  private static final int PAUSE_PERIOD = 16;
  private static final int MAX_PAUSE_TURNS = 6 * SECOND_TURNS;

  private static final int MAX_QUIET_TURNS = 120 * SECOND_TURNS;
  private static final int AFTERMATH_TURNS = 10 * SECOND_TURNS;
  private static final int MAX_GAP_TURNS = 4 * SECOND_TURNS;

  /** Each unit slows every enumeration down, so a tour keeps only so many of those that it made. */
  private static final int UNITS_KEPT = 24;

  private final Assignment assignment;
  private final Activity activity;
  private final Hints hints;
  private final Load load;
  private final WorkMeter meter;
  private final GameMemory memory;
  private final Tour tour;
  private final Game game;

  /** Whether its users are kept in funds, since a script may have prices of its own. */
  private final boolean isRich;

  private Phase phase = Phase.PLAYING;
  private long firstWork;
  private long maxWork;
  private long quietEndWork;
  private int clients;
  private int firstTurn;
  private int endTurn;
  private int lateTurn;
  private int roundTurn;
  private int lastGivenTurn;
  private int lastOldUnit;
  private int risks;
  private boolean followed;
  private boolean hasGained;

  private enum Phase {
    PLAYING,
    /** Time passes, for what the inputs have set going. */
    QUIET,
    /** It does what may end the game. */
    LATE,
    ENDING,
    DONE
  }

  Routine(
      Assignment assignment, Lessons lessons, Hints hints, Dice dice, Load load, WorkMeter meter) {
    this.load = load;
    this.assignment = assignment;
    this.activity = assignment.activity();
    this.hints = hints;
    this.meter = meter;
    this.memory = assignment.game().copy();
    this.tour = new Tour(isGame() ? memory.stops : lessons.stops, lessons, dice);
    this.isRich = !dice.oneIn(4);
    this.game = new Game(memory, tour, lessons, activity, dice);
  }

  /** What the game's next stretch needs to know. */
  public GameMemory memory() {
    GameMemory next = memory.copy();
    next.stops.addAll(tour.log());
    return next;
  }

  /** Whether a menu has offered an answer that no game has given after the same earlier ones. */
  public boolean hasUntriedAnswer() {
    return game.hasUntriedAnswer();
  }

  Tour tour() {
    return tour;
  }

  Game game() {
    return game;
  }

  boolean isGame() {
    return activity == Activity.OPENING || activity == Activity.GAME;
  }

  /**
   * Gives the wishes for the moves that it was given. Getting to a turn should not be most of the
   * work.
   */
  List<Wish> begin(int turn, int lastTurn, Lobby lobby) {
    firstWork = meter.total();
    maxWork = assignment.maxWork();
    stretchTo(2 * firstWork);
    clients = lobby.world().seating().seats().size();
    firstTurn = turn;
    endTurn = lastTurn;
    lateTurn = lastTurn - (lastTurn - turn) / 5;
    roundTurn = Math.max(turn, FIRST_TURN);
    List<Unit> units = lobby.world().units().all();
    lastOldUnit = units.isEmpty() ? 0 : units.get(units.size() - 1).birth();
    List<Wish> wishes = new ArrayList<>();
    for (Move move : assignment.moves()) {
      lastGivenTurn = move.turn();
      wishes.add(new Wish.WaitUntil(move.turn()));
      wishes.add(new Wish.Expand(picker -> again(move, picker)));
    }
    return wishes;
  }

  /** The same input if that is possible, or else the like of it. */
  private List<Wish> again(Move move, ArgumentPicker picker) {
    Input input = move.input();
    if (input != null
        && (input.obstacle(picker.lobby()).isEmpty() || move.group() == Move.NO_GROUP)) {
      return List.of(Wish.of(input, Wish.Timing.EXACT));
    }
    return visit(tour.anyOf(move.group(), picker), picker);
  }

  /** What to do now that the agenda is empty. It always holds something, if only a pause. */
  List<Wish> plan(ArgumentPicker picker, int turn) {
    followed = false;
    if (phase == Phase.ENDING || activity == Activity.IDLE) {
      return List.of(new Wish.WaitUntil(Integer.MAX_VALUE));
    } else if (activity == Activity.TOUR) {
      return planTour(picker, turn);
    } else if (turn < roundTurn) {
      return activity == Activity.TIMED
              || (load.betweenInputs() >= HEAVY_TURN_STEPS && work() < maxWork && !isAhead(turn))
          ? planBetweenRounds(picker, turn)
          : List.of(new Wish.WaitUntil(roundTurn));
    } else if (isGame()
        && (work() >= maxWork || turn >= lateTurn)
        && (memory.kills == 0 || picker.hasFoes())) {
      // If it can it ends before a round, so that a tour from here finds foes alive.
      phase = Phase.DONE;
      return List.of();
    }
    roundTurn = turn + Game.ROUND_TURNS * (isGame() ? 1 : 2);
    return game.round(picker, isAhead(turn));
  }

  /** Whether a game has spent more than its time so far allows. */
  private boolean isAhead(int turn) {
    return work() > assignment.game().workPerTurn * (turn + 1 - firstTurn);
  }

  /**
   * Whether a tour's turns have cost so much more than its inputs that it should visit several
   * stops at once.
   */
  boolean hasWorkToSpare(int turn) {
    return activity == Activity.TOUR
        && phase == Phase.PLAYING
        && turn > lastGivenTurn
        && tour.dryVisits() < DRY_VISITS
        && work()
            < Math.min(
                (double) maxWork,
                BUSYNESS * (turn + 1 - firstTurn) * clients * load.betweenInputs());
  }

  /** What to do while the wishes of {@link #plan} wait. */
  List<Wish> planAside(ArgumentPicker picker, int turn) {
    tour.visit(null);
    List<Wish> wishes =
        hasWorkToSpare(turn) ? nextStop(picker, stop -> stop.kind() != Stop.Kind.RISK) : List.of();
    return wishes.isEmpty()
        ? List.of(
            new Wish.WaitUntil(
                phase == Phase.PLAYING
                    ? turn + 1 + picker.dice().below(REST_TURNS)
                    : Integer.MAX_VALUE))
        : wishes;
  }

  private List<Wish> planBetweenRounds(ArgumentPicker picker, int turn) {
    phase = !isGame() && turn >= lateTurn ? Phase.LATE : phase;
    List<Wish> wishes =
        new ArrayList<>(
            nextStop(
                picker,
                stop ->
                    stop.kind() == Stop.Kind.RISK
                        ? isLate()
                        : stop.kind() != Stop.Kind.SETTING || !isGame()));
    int gap = Math.min(MAX_GAP_TURNS, tour.dryVisits() / 8);
    wishes.add(
        wishes.isEmpty()
            ? new Wish.WaitUntil(turn + 1 + gap)
            : new Wish.Wait(picker.dice().below(2 + gap)));
    return wishes;
  }

  private List<Wish> planTour(ArgumentPicker picker, int turn) {
    if (phase == Phase.PLAYING && work() < maxWork && tour.dryVisits() < DRY_VISITS) {
      List<Wish> wishes = nextStop(picker, stop -> stop.kind() != Stop.Kind.RISK);
      if (!wishes.isEmpty()) {
        return wishes;
      }
    }
    if (phase == Phase.PLAYING) {
      phase =
          work() >= maxWork && tour.hasOpenedUp() && !picker.dice().oneIn(3)
              ? Phase.DONE
              : Phase.QUIET;
      quietEndWork = work() + maxWork / 4;
      lateTurn = turn + MAX_QUIET_TURNS;
    } else if (phase == Phase.QUIET && (turn >= lateTurn || work() >= quietEndWork)) {
      phase = Phase.LATE;
    } else if (phase == Phase.LATE && risks++ < RISKS) {
      // A leaver does other things in each phase of a game.
      return risks == 1 && picker.dice().oneIn(3)
          ? List.of(Wish.of(now -> new PlayerMoves(now).leaving()))
          : visit(tour.next(picker, stop -> stop.kind() == Stop.Kind.RISK), picker);
    } else if (phase == Phase.LATE) {
      endSoon(turn);
    }
    tour.visit(null);
    return List.of(new Wish.WaitUntil(turn + (phase == Phase.QUIET ? SECOND_TURNS : 1)));
  }

  private List<Wish> nextStop(ArgumentPicker picker, Predicate<Stop> passes) {
    List<Unit> made =
        picker.able().stream()
            .filter(
                unit ->
                    unit.birth() > lastOldUnit
                        && picker.isUsers(unit)
                        && !unit.isHero()
                        && !unit.isInvulnerable())
            .toList();
    List<Wish> wishes = new ArrayList<>();
    if (made.size() > UNITS_KEPT) {
      wishes.add(
          Wish.of(
              new UnitMoves(picker).slay(made.get(picker.dice().below(UNITS_KEPT / 2))),
              Wish.Timing.BULK));
    }
    // A timer may see what one user has done before the others do it too.
    if (picker.dice().oneIn(hasGained ? 2 : PAUSE_PERIOD)) {
      wishes.add(new Wish.Wait(picker.dice().below(MAX_PAUSE_TURNS)));
    }
    hasGained = false;
    Hint hint = hints.take(picker.dice());
    if (hint == null) {
      Stop stop = tour.next(picker, passes);
      if (stop == null) {
        return wishes;
      }
      wishes.add(Wish.of(now -> isRich ? new EconomyMoves(now).funding() : null));
      wishes.addAll(tour.wishesFor(stop, picker));
    } else {
      tour.visit(null);
      wishes.addAll(Moves.following(hint));
    }
    return wishes;
  }

  private static List<Wish> visit(@Nullable Stop stop, ArgumentPicker picker) {
    return stop == null ? List.of() : stop.visit().apply(picker);
  }

  /** Takes in a watched input, and what it cost on one client. */
  void credit(Move move, long work, Novelty.Gain gain) {
    Input input = Objects.requireNonNull(move.input());
    boolean changed = gain != Novelty.Gain.NONE || DataInputs.makesUnit(input);
    tour.credit(input, work, gain == Novelty.Gain.NEW_IN_RUN, changed);
    game.note(move);
    if (gain == Novelty.Gain.NEW_IN_RUN && move.group() == Move.NO_GROUP) {
      hints.paid();
    }
    hasGained |= gain != Novelty.Gain.NONE;
    if (activity == Activity.TOUR && gain == Novelty.Gain.NEW_IN_RUN && phase == Phase.PLAYING) {
      stretchTo(work() + assignment.maxWork() / 2);
    }
  }

  /** So many places ran for the first time in this match, and not at a player's bidding. */
  void progressed(int marks, int turn) {
    memory.progress += marks;
    memory.lastProgressTurn = marks > 0 ? turn : memory.lastProgressTurn;
  }

  /** Whether it may do more than it was given. */
  boolean improvises(int turn) {
    return activity != Activity.IDLE && turn > lastGivenTurn && work() < maxWork;
  }

  /** Whether the other users may do what one has done, which they do once for each plan. */
  boolean mayFollow() {
    boolean may = !followed;
    followed = true;
    return may;
  }

  /** The game is over, and only its last words are waited for. */
  void endSoon(int turn) {
    if (activity != Activity.TIMED && phase != Phase.DONE) {
      phase = phase == Phase.LATE || isGame() ? Phase.ENDING : Phase.LATE;
      endTurn = Math.min(endTurn, turn + AFTERMATH_TURNS);
      risks = RISKS;
    }
  }

  void update(int turn) {
    long most =
        activity == Activity.IDLE
            ? maxWork
            : maxWork + Math.min(maxWork, Long.MAX_VALUE - maxWork) / 2;
    if (maxWork > 0 && (turn >= endTurn || work() >= most)) {
      phase = Phase.DONE;
    }
  }

  boolean isLate() {
    return phase == Phase.LATE || phase == Phase.ENDING;
  }

  boolean isDone() {
    return phase == Phase.DONE;
  }

  boolean leadsOn() {
    return activity == Activity.TOUR
        ? risks == 0 && quietEndWork > 0 && tour.hasOpenedUp()
        : activity != Activity.TIMED && assignment.moves().isEmpty();
  }

  private void stretchTo(long work) {
    maxWork =
        Math.max(maxWork, Math.min(work / MAX_STRETCHING, assignment.maxWork()) * MAX_STRETCHING);
  }

  private long work() {
    return meter.total() - firstWork;
  }
}
