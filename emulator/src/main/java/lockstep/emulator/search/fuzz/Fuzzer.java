package lockstep.emulator.search.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputSource;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.world.World;
import lockstep.emulator.map.coverage.Marks;
import lockstep.emulator.match.WorkMeter;
import lockstep.lua.vm.LuaState;
import org.jspecify.annotations.Nullable;

/**
 * The fuzzer in one stretch of a match. It gives the inputs that its {@link Routine} wishes for,
 * and judges what came of each.
 */
public final class Fuzzer implements InputSource {
  /** It should be told of a turn at least this often, also while nothing happens. */
  public static final int MAX_UNSEEN_TURNS = 400;

  private static final int CODE_POLL_TURNS = 40;
  private static final int PLANS_PER_TURN = 64;
  private static final int MAX_AGENDAS = 8;
  private static final int REPEATS_IN_VAIN = 3;
  private static final int MAX_REPEATS = 2000;

  /** Each blow brings a life nearer to some threshold. */
  private static final int BLOWS_REPEATED = 6;

  private static final int FOLLOW_PERIOD = 10;
  private static final int COSTLY_STEPS = 200_000;

  /** The fuzzer's own work, as it was measured, in Lua steps. */
  private static final int STEPS_PER_INPUT = 800;

  private static final int STEPS_PER_LOOK = 12;
  private static final int STEPS_PER_PROBED_STEP = 2;

  private final Lessons lessons;
  private final Assignment assignment;
  private final WorkMeter meter;
  private final Dice dice;
  private final Hints hints;
  private final AvoidedInputs avoided;
  private final Watchers watchers = new Watchers();
  private final Novelty novelty;
  private final Load load = new Load();
  private final Map<Object, Agenda.Hold> holds = new HashMap<>();

  /** The first is the routine's. The others are visits that go on while it waits. */
  private final List<Agenda> agendas = new ArrayList<>(List.of(new Agenda(load, holds)));

  private final Routine routine;
  private final List<Move> moves = new ArrayList<>();
  private @Nullable Attempt last;

  private boolean begun;
  private int furthestTurn;
  private int dueTurn;
  private int codePollTurn;

  private int repeats;
  private int repeatsLeft;
  private Outcome outcome = Outcome.GOES_ON;

  /** How the game stands. */
  public enum Outcome {
    GOES_ON,
    WON,
    LOST
  }

  /** An input whose outcome is yet to be judged. */
  private static final class Attempt {
    final int turn;
    final Agenda agenda;
    final Agenda.Choice choice;
    final Object trait;
    List<Hint> hints = List.of();
    boolean nearer;
    long work;

    Attempt(int turn, Agenda agenda, Agenda.Choice choice, Lobby lobby) {
      this.turn = turn;
      this.agenda = agenda;
      this.choice = choice;
      this.trait = AvoidedInputs.trait(choice.input(), lobby);
    }
  }

  /** It charges its own work to the meter, and reads the whole match's from it. */
  public Fuzzer(Lessons lessons, Assignment assignment, WorkMeter meter) {
    this.lessons = lessons;
    this.assignment = assignment;
    this.meter = meter;
    this.dice = new Dice(assignment.seed());
    this.hints = new Hints(lessons);
    this.avoided = new AvoidedInputs(lessons.avoided);
    this.novelty = new Novelty(lessons, watchers::comparedInOpenBranch);
    this.routine = new Routine(assignment, lessons, hints, dice, load, meter);
  }

  /** Watches a match from here on, be it a new one or the same again under other restraints. */
  public void follow(Marks marks, Tallies tallies) {
    novelty.follow(marks, tallies);
    load.restart();
    endVisits();
  }

  /** From the end of {@code turn} on it gives inputs, unless it has begun before. */
  public void begin(int turn, int lastTurn, Lobby lobby) {
    if (!begun) {
      poll(turn);
      begun = true;

      dueTurn = turn + 1;
      agendas.get(0).begin(routine.begin(turn, lastTurn, lobby));
    }
  }

  @Override
  public int nextTurn(int turn) {
    int due =
        agendas.size() < MAX_AGENDAS && routine.hasWorkToSpare(turn) ? turn : Integer.MAX_VALUE;
    for (Agenda agenda : agendas) {
      due = Math.min(due, agenda.dueTurn());
    }
    return Math.max(turn, Math.max(dueTurn, due));
  }

  @Override
  public @Nullable Input next(int turn, Lobby lobby) {
    dueTurn = turn + 1;
    if (lobby.players().isEmpty() || isDone()) {
      dueTurn = Integer.MAX_VALUE;
      return null;
    }
    judge(turn);
    for (int index = 0;
        index < agendas.size() || (index < MAX_AGENDAS && routine.hasWorkToSpare(turn));
        index++) {
      if (index == agendas.size()) {
        agendas.add(new Agenda(load, holds));
      }
      Input input = agendas.get(index).dueTurn() <= turn ? draw(index, turn, lobby) : null;
      if (input != null) {
        dueTurn = turn;
        return input;
      }
    }
    return null;
  }

  private @Nullable Input draw(int index, int turn, Lobby lobby) {
    Agenda agenda = agendas.get(index);
    routine.tour().attend(agenda.visit());
    ArgumentPicker picker =
        new ArgumentPicker(lobby, dice, lessons.vocabulary, hints, routine.isLate(), agenda.last());
    Agenda.Choice choice = null;
    for (int plans = 0;
        plans < PLANS_PER_TURN && choice == null && agenda.dueTurn() <= turn && !isDone();
        plans++) {
      if (agenda.isEmpty()) {
        agenda.begin(index == 0 ? routine.plan(picker, turn) : routine.planAside(picker, turn));
      }
      choice = agenda.next(picker, turn, input -> !avoided.forbids(input, routine.isLate(), lobby));
    }
    meter.charge(
        (index == 0 || choice != null ? STEPS_PER_INPUT : 0) + STEPS_PER_LOOK * picker.spent());
    last = choice == null ? null : new Attempt(turn, agenda, choice, lobby);
    return choice == null ? null : choice.input();
  }

  private void endVisits() {
    for (Agenda agenda : agendas) {
      routine.tour().attend(agenda.visit());
      routine.tour().forgetWorld();
    }
  }

  @Override
  public void deliverWatched(Input input, World world) {
    Attempt attempt = Objects.requireNonNull(last);
    LuaState lua = world.engine().lua();
    int turn = (int) (world.engine().scheduler().nowMicros() / 1000 / Lobby.TURN_MILLIS);
    long before = lua.spentSteps();
    attempt.agenda.arrived(turn);
    if (!attempt.choice.watched()) {
      input.deliver(world);
      load.exclude(lua.spentSteps() - before);
      return;
    }
    watchers.setTurn(turn);
    poll(turn);
    novelty.takeNearer();
    attempt.hints = watchers.deliver(input, world);
    attempt.work = lua.spentSteps() - before;
    meter.charge(STEPS_PER_PROBED_STEP * attempt.work);
    load.exclude(attempt.work);
    novelty.pollBranches(turn);
    novelty.pollCode(turn);
    novelty.takeFreshMarks();
    attempt.nearer = novelty.takeNearer();
  }

  /** To be called at the end of every turn, also before it has begun. */
  public void afterTurn(int turn, Lobby lobby) {
    watchers.setTurn(turn);
    novelty.pollBranches(turn);
    if (turn >= codePollTurn) {
      poll(turn);
    }
    LuaState lua = lobby.world().engine().lua();
    meter.charge(STEPS_PER_PROBED_STEP * watchers.afterTurn(lua));
    load.measure(turn, lua.spentSteps());
    if (begun && outcome == Outcome.GOES_ON) {
      outcome = AvoidedInputs.outcomeOf(lobby);
      if (outcome != Outcome.GOES_ON) {
        blameLast(turn);
        routine.endSoon(turn);
      }
    }
    routine.update(turn);
  }

  /** Whether its stretch is over. */
  public boolean isDone() {
    return begun && routine.isDone();
  }

  /** Whether the map can no longer keep up with what the inputs have started. */
  public boolean isSwamped() {
    return load.isSwamped();
  }

  /** The steps that a client's latest turns took, apart from inputs. */
  public double turnWork() {
    return load.betweenInputs();
  }

  /** The same, for all its turns. */
  public double meanTurnWork() {
    return load.mean();
  }

  /** Whether the search is likely to go on from where it ends. */
  public boolean leadsOn() {
    return outcome == Outcome.GOES_ON && routine.leadsOn();
  }

  public Outcome outcome() {
    return outcome;
  }

  /** Lets go of the match's world, keeping only what the run learns from. */
  public void finish(int turn) {
    poll(turn);

    judge(turn);
    endVisits();
    watchers.forgetWorld();
  }

  /** The inputs that it gave, in their order. */
  public List<Move> moves() {
    return Collections.unmodifiableList(moves);
  }

  public Novelty novelty() {
    return novelty;
  }

  public Routine routine() {
    return routine;
  }

  Assignment assignment() {
    return assignment;
  }

  Hints hints() {
    return hints;
  }

  AvoidedInputs avoided() {
    return avoided;
  }

  private void poll(int turn) {
    codePollTurn = turn + CODE_POLL_TURNS;
    novelty.pollBranches(turn);
    novelty.pollCode(turn);
    hints.addAll(watchers.takeLate(), true);
    int fresh = novelty.takeFreshMarks();
    // After a desync the match is played again, and reaches the same code once more.
    if (begun && turn >= furthestTurn) {
      routine.progressed(fresh, turn);
    }
    furthestTurn = Math.max(furthestTurn, Math.max(1, turn));
  }

  /** A game that ends by itself would otherwise be blamed on whatever came last. */
  private void blameLast(int turn) {
    Attempt attempt = last;
    if (attempt != null && turn - attempt.turn <= 2 && attempt.choice.input().leaver() < 0) {
      avoided.add(attempt.trait);
    }
  }

  /**
   * Credits the last input with all that was reached since, as its handler may have waited for a
   * timer or a message.
   */
  private void judge(int turn) {
    Attempt attempt = last;
    last = null;
    if (attempt == null) {
      return;
    }
    Input input = attempt.choice.input();
    if (attempt.choice.watched() && turn > attempt.turn) {
      poll(turn);
    }
    Novelty.Gain gain = novelty.takeGain();
    boolean gained = gain != Novelty.Gain.NONE;
    Move move =
        new Move(
            attempt.turn,
            input,
            routine.tour().group(),
            attempt.choice.watched() && (gained || attempt.nearer));
    moves.add(move);
    if (!attempt.choice.watched()) {
      return;
    }
    hints.addAll(attempt.hints, gained);
    routine.credit(move, attempt.work + STEPS_PER_INPUT, gain);
    if (attempt.choice.prepares() || attempt.work >= COSTLY_STEPS || !routine.improvises(turn)) {
      return;
    }
    repeatsLeft =
        attempt.nearer && ++repeats < MAX_REPEATS
            ? REPEATS_IN_VAIN
            : gain == Novelty.Gain.NEW_IN_RUN ? 1 : repeatsLeft - 1;
    repeatsLeft = AvoidedInputs.hurts(input) && dice.oneIn(BLOWS_REPEATED) ? 0 : repeatsLeft;
    if (repeatsLeft > 0 && !DataInputs.makesUnit(input)) {
      attempt.agenda.addFirst(List.of(Wish.of(picker -> input)));
    }
    boolean isPersonal =
        input.arguments().containsKey("player")
            ? !input.arguments().containsKey("unit")
            : input.kind().name().equals("move");
    if (isPersonal
        && routine.mayFollow()
        && dice.oneIn(gained || attempt.nearer ? 2 : FOLLOW_PERIOD)) {
      attempt.agenda.addFirst(List.of(new Wish.Expand(ArgumentPicker::everyUserFollows)));
    }
  }
}
