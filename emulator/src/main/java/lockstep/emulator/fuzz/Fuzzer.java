package lockstep.emulator.fuzz;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import lockstep.emulator.coverage.Marks;
import lockstep.emulator.input.Input;
import lockstep.emulator.input.InputSource;
import lockstep.emulator.input.Lobby;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.state.ObjectId;
import lockstep.emulator.world.World;
import lockstep.emulator.world.player.Players;
import lockstep.emulator.world.unit.Widget;
import org.jspecify.annotations.Nullable;

/**
 * The fuzzer in one match.
 *
 * <p>It may begin by replaying, with some inputs left out, a sequence that reached new code in an
 * earlier match. Then it alternates between following hints and raising events that the map listens
 * to.
 */
public final class Fuzzer implements InputSource {
  private static final Set<String> MAKE_UNITS = Set.of("train", "hire", "build", "summon");
  private static final Set<String> HURT = Set.of("kill", "attack", "damage");
  private static final Set<String> INCIDENTAL = Set.of("player", "unit", "target", "x", "y");

  /**
   * Each unit slows every enumeration down, so past so many the fuzzer makes them ever more rarely.
   */
  private static final int UNITS_MADE_FREELY = 16;

  private static final int BUSY_THRIFT = 16;
  private static final int ATTEMPTS_PER_INPUT = 24;
  private static final int STIR_PERIOD = 12;
  private static final int DRY_STIR_PERIOD = 3;
  private static final int SOLO_PERIOD = 4;
  private static final int IDLE_TURNS = 20;
  private static final int MAX_REPLAY_GAP_TURNS = 60;

  private final Corpus corpus;
  private final Marks marks;
  private final Dice dice;
  private final Goals goals;
  private final Hints hints;
  private final Novelty novelty;
  private final Load load = new Load();
  private final Pace pace;
  private final int lateTurn;
  private final int lastTurn;
  private final int soloEndTurn;
  private final int soloist;
  private final Deque<TimedInput> replayed = new ArrayDeque<>();
  private final List<TimedInput> productive = new ArrayList<>();
  private final Set<Object> harmful = new HashSet<>();
  private int sequenceLength;
  private int dueTurn;
  private int unitsMade;
  private @Nullable Attempt last;
  private @Nullable Hint awaitingUnit;
  private @Nullable Input prepared;

  /** An input whose outcome is yet to be judged. */
  private static final class Attempt {
    final TimedInput timed;
    final @Nullable Goal goal;
    final Object trait;
    final int players;
    Collection<Hint> hints = List.of();

    Attempt(TimedInput timed, @Nullable Goal goal, Object trait, int players) {
      this.trait = trait;
      this.timed = timed;
      this.goal = goal;
      this.players = players;
    }
  }

  /**
   * Gives inputs from {@code firstTurn} to {@code lastTurn} of the match whose coverage goes to
   * {@code marks}.
   */
  public Fuzzer(Corpus corpus, Marks marks, long seed, int firstTurn, int lastTurn) {
    this.corpus = corpus;
    this.marks = marks;
    this.dice = new Dice(seed);
    this.goals = new Goals(corpus.tries);
    this.hints = new Hints(corpus);
    this.novelty = new Novelty(marks, corpus.marks);
    this.pace = new Pace(dice, load);
    this.lastTurn = lastTurn;
    // What tends to end a game waits for the last fifth of a match, or in some matches the last
    // half.
    this.lateTurn = lastTurn - (lastTurn - firstTurn) / (dice.oneIn(4) ? 2 : 5);
    this.dueTurn =
        firstTurn + 1 + dice.below(Math.max(1, Math.min(40, (lastTurn - firstTurn) / 10)));
    this.soloEndTurn = dice.oneIn(SOLO_PERIOD) ? firstTurn + (lastTurn - firstTurn) / 2 : 0;
    this.soloist = dice.below(Players.PLAYABLE);
    if (soloEndTurn == 0 && !corpus.sequences.isEmpty() && dice.oneIn(2)) {
      dice.any(corpus.sequences).stream().filter(timed -> !dice.oneIn(12)).forEach(replayed::add);
    }
  }

  @Override
  public int nextTurn(int turn) {
    return dueTurn > lastTurn ? Integer.MAX_VALUE : Math.max(turn, dueTurn);
  }

  @Override
  public @Nullable Input next(int turn, Lobby lobby) {
    judgeLast(lobby);
    goals.beginInput(lobby.world().engine().triggers(), turn);
    Moves moves =
        new Moves(
            new Draft(lobby, dice, corpus.vocabulary, hints, turn >= lateTurn, mayMakeUnit()));
    dueTurn = turn + pace.turnsToNext();
    for (int attempt = 0; attempt < ATTEMPTS_PER_INPUT && !lobby.players().isEmpty(); attempt++) {
      Input input = replayed.isEmpty() ? follow(moves) : replay(turn);
      input = input == null && stirs(attempt) ? moves.stirring() : input;
      Goal goal = input == null ? goals.draw(dice) : null;
      input = goal == null ? input : moves.raising(goal);
      if (input != null && isAllowed(input, goal, turn, lobby)) {
        unitsMade += MAKE_UNITS.contains(input.kind().name()) ? 1 : 0;
        last =
            new Attempt(
                new TimedInput(turn, input), goal, trait(input, goal, lobby), standing(lobby));
        return input;
      } else if (goal != null) {
        goal.missed();
      }
    }
    dueTurn = turn + IDLE_TURNS;
    return null;
  }

  @Override
  public void deliverWatched(Input input, World world) {
    Watcher watcher = new Watcher(input, world);
    world.engine().lua().setProbe(watcher);
    try {
      input.deliver(world);
    } finally {
      world.engine().lua().setProbe(null);
    }
    Objects.requireNonNull(last).hints = watcher.hints();
  }

  /** Asked after each turn: whether the map can still keep up with what the inputs have started. */
  public boolean keepsUp(int turn, Lobby lobby) {
    load.measure(turn, lobby.world().engine().lua().spentSteps());
    return !load.isSwamped();
  }

  /** Lets go of the match's world, keeping only what {@link Corpus#learn} needs. */
  public void finish(Lobby lobby) {
    judgeLast(lobby);
    goals.forgetWorld();
  }

  /** What stays the same when an input is given again for another player or unit. */
  static Object gist(Input input) {
    List<Object> gist = new ArrayList<>();
    gist.add(input.kind());
    for (Map.Entry<String, Object> argument : input.arguments().entrySet()) {
      if (!INCIDENTAL.contains(argument.getKey())) {
        gist.add(argument.getValue());
      }
    }
    return gist;
  }

  Marks marks() {
    return marks;
  }

  Goals goals() {
    return goals;
  }

  Hints hints() {
    return hints;
  }

  Set<Object> harmful() {
    return harmful;
  }

  /** The inputs that reached new code, up to the last that reached code new to the whole run. */
  List<TimedInput> sequence() {
    return List.copyOf(productive.subList(0, sequenceLength));
  }

  /**
   * By which to know the like of an input that ended someone's game: what it hurt, or else what it
   * said and where.
   */
  private static Object trait(Input input, @Nullable Goal goal, Lobby lobby) {
    if (HURT.contains(input.kind().name())
        && input.get("target") instanceof ObjectId id
        && lobby.world().engine().entities().find(id) instanceof Widget target) {
      return List.of("hurts", target.typeId());
    }
    return goal == null || input.kind().name().equals("chat") ? List.of(gist(input)) : goal.key();
  }

  /** How many users have neither left nor won or lost. */
  private static int standing(Lobby lobby) {
    int standing = 0;
    for (int slot : lobby.players()) {
      standing += lobby.world().players().all().get(slot).isRemoved() ? 0 : 1;
    }
    return standing;
  }

  private boolean isAllowed(Input input, @Nullable Goal goal, int turn, Lobby lobby) {
    return input.obstacle(lobby).isEmpty()
        && !isSilenced(input, turn, lobby)
        && ((harmful.isEmpty() && corpus.harmful.isEmpty())
            || (!isHarmful(gist(input))
                && (turn >= lateTurn || !isHarmful(trait(input, goal, lobby)))));
  }

  private boolean mayMakeUnit() {
    int surplus = unitsMade * unitsMade / UNITS_MADE_FREELY * (load.isBusy() ? BUSY_THRIFT : 1);
    return dice.below(UNITS_MADE_FREELY + surplus) < UNITS_MADE_FREELY;
  }

  /** Now and then, and more often when events lead nowhere new or none can be raised. */
  private boolean stirs(int attempt) {
    return attempt == 0
        ? dice.oneIn(pace.isDry() ? DRY_STIR_PERIOD : STIR_PERIOD)
        : attempt == ATTEMPTS_PER_INPUT - 1;
  }

  /**
   * Some matches begin with one player alone at the controls. Otherwise all would soon have opened
   * the same panel or typed the same command, and their clients would be alike again.
   */
  private boolean isSilenced(Input input, int turn, Lobby lobby) {
    return turn < soloEndTurn
        && input.arguments().get("player") instanceof Integer player
        && !player.equals(lobby.players().get(soloist % lobby.players().size()));
  }

  private boolean isHarmful(Object what) {
    return harmful.contains(what) || corpus.harmful.contains(what);
  }

  /**
   * Credits the last input with all that was reached since, as its handler may have waited for a
   * timer or a message.
   */
  private void judgeLast(Lobby lobby) {
    Novelty.Gain gain = novelty.poll();
    Attempt attempt = last;
    last = null;
    if (attempt == null) {
      return;
    }
    pace.judge(gain);
    hints.addAll(attempt.hints, gain != Novelty.Gain.NONE);
    if (attempt.goal != null) {
      attempt.goal.tried(gain != Novelty.Gain.NONE);
    }
    if (standing(lobby) < attempt.players) {
      harmful.add(attempt.trait);
    } else if (gain != Novelty.Gain.NONE && attempt.timed.turn() < lateTurn) {
      productive.add(attempt.timed);
      sequenceLength = gain == Novelty.Gain.NEW_IN_RUN ? productive.size() : sequenceLength;
    }
  }

  private Input replay(int turn) {
    TimedInput timed = replayed.remove();
    if (!replayed.isEmpty()) {
      dueTurn =
          turn
              + Math.max(
                  1, Math.min(MAX_REPLAY_GAP_TURNS, replayed.element().turn() - timed.turn()));
    }
    return timed.input();
  }

  /** A hint that asks for a type of object that does not exist gets one made first. */
  private @Nullable Input follow(Moves moves) {
    Input again = prepared;
    prepared = null;
    if (again != null) {
      return again;
    }
    Hint waited = awaitingUnit;
    awaitingUnit = null;
    Hint hint = waited != null ? waited : hints.take(dice);
    Input input = hint == null ? null : moves.following(hint);
    prepared = hint == null ? null : hint.then();
    if (input != null || hint == null || waited != null || !hint.byType()) {
      return input;
    }
    awaitingUnit = hint;
    return moves.making(hint);
  }
}
