package lockstep.emulator.campaign;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.diagnosis.Divergence;
import lockstep.emulator.fuzz.Experience;
import lockstep.emulator.fuzz.Explorer;
import lockstep.emulator.input.Input;
import lockstep.emulator.input.InputList;
import lockstep.emulator.match.LiveFeed;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Observations;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.RuntimeLimits;
import lockstep.emulator.match.Starts;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One match, played to its end. At each desync it proves the cause, restrains it and starts again,
 * so that the first bug does not hide the rest.
 */
final class Investigation {

  private static final int MAX_ROUNDS = 300;

  private final Program program;
  private final Course course;

  private final boolean singlePlayer;
  private final Observations observations = new Observations();
  private final List<Diagnosis> diagnoses = new ArrayList<>();
  private final Experience experience;
  private final List<Diagnosis> spoilt = new ArrayList<>();

  private final Set<String> notes = new LinkedHashSet<>();
  private final BooleanSupplier timeIsUp;

  private KnownBugs known;
  private Consumer<String> screen;
  private @Nullable Explorer explorer;
  private @Nullable Problem problem;
  private @Nullable Input fatalInput;
  private int turnsPlayed;

  /**
   * The text of client 0 goes to {@code screen}, up to the first desync. Random play ends early
   * once {@code timeIsUp}.
   */
  Investigation(
      Program program,
      Course course,
      KnownBugs known,
      Experience experience,
      boolean singlePlayer,
      Consumer<String> screen,
      BooleanSupplier timeIsUp) {
    this.program = program;
    this.course = course;
    this.experience = experience;
    this.singlePlayer = singlePlayer;
    this.known = known;
    this.screen = screen;
    this.timeIsUp = timeIsUp;
  }

  /**
   * With {@code mustStart}, an error in the map's start on all clients is a problem and not just a
   * script error.
   */
  Investigation carryOut(boolean mustStart) {
    try {
      while (!RuntimeLimits.guard(program, () -> playRound(mustStart && diagnoses.isEmpty()))) {
        if (diagnoses.size() + spoilt.size() >= MAX_ROUNDS) {
          throw new CannotJudge(
              "a match was given up after " + MAX_ROUNDS + " desyncs: fix these and run again");
        }
      }
    } catch (CannotJudge refusal) {
      problem = refusal.problem();
    }
    if (known.hasGivenUpOnTerrain()) {
      notes.add(
          "terrain height was alike on all clients after its first desyncs, so it may have more");
    }
    if (course.replayName() != null) {
      // A replay keeps its own copy of the scenario, which nobody updates with the map.
      for (Observations.Remark failure : observations.removeFatal()) {
        notes.add(
            "the scenario saved in "
                + course.replayName()
                + " no longer plays to its end: "
                + program.sources().rewrite(failure.message()));
      }
    }
    return this;
  }

  Observations observations() {
    return observations;
  }

  List<Diagnosis> diagnoses() {
    return diagnoses;
  }

  /**
   * The diagnoses of desyncs that an earlier restraint may have caused, which are not to be
   * reported.
   */
  List<Diagnosis> spoilt() {
    return spoilt;
  }

  /** What the match left untested, a sentence each. */
  Set<String> notes() {
    return notes;
  }

  @Nullable Explorer explorer() {
    return explorer;
  }

  @Nullable Problem problem() {
    return problem;
  }

  /** The input during which the match met a limit, if it did. */
  @Nullable Input fatalInput() {
    return fatalInput;
  }

  int turnsPlayed() {
    return turnsPlayed;
  }

  /** Gives true if the match reached its end in sync. */
  private boolean playRound(boolean mustStart) {
    Restraints restraints = known.restraintsFor(course.setup());
    LiveFeed feed = new LiveFeed(course.setup());
    Match match = new Match(program, course.setup(), restraints, feed);
    match.clients().get(0).watchScreen(screen);
    screen = text -> {};
    try {
      if (play(match, feed, mustStart)) {
        noteGaps(match, feed);
        return true;
      }
    } finally {
      observations.addAll(match.observations());
      turnsPlayed = Math.max(0, match.turn());
      fatalInput = feed.interrupted();
      if (explorer != null) {
        explorer.finish(match);
      }
    }
    Divergence divergence = Divergence.of(program, course.setup(), restraints, match, feed);
    boolean wasSpoilt = match.isSpoilt();
    // Lets the clients go before the trials make theirs.
    match = null;
    Diagnosis diagnosis = new Diagnosis(divergence, known.causes(), singlePlayer);
    (wasSpoilt || diagnosis.isArtefact() ? spoilt : diagnoses).add(diagnosis);
    known = known.with(diagnosis);
    return false;
  }

  private boolean play(Match match, LiveFeed feed, boolean mustStart) {
    feed.drawFrom(new InputList(course.inputs()));
    boolean inSync = match.playThrough(0);
    if (mustStart) {
      Starts.require(program, match);
    }
    inSync = inSync && match.playThrough(course.leadTurns());
    while (inSync && !feed.unfinishedScripts().isEmpty()) {
      inSync = match.playNext(Integer.MAX_VALUE);
    }
    int lastTurn = match.turn() + course.freeTurns();
    return inSync && (course.fuzzed() ? fuzz(match, feed, lastTurn) : match.playThrough(lastTurn));
  }

  private boolean fuzz(Match match, LiveFeed feed, int lastTurn) {
    explorer =
        new Explorer(
            experience,
            match.observations().marks(),
            course.setup().seed(),
            match.turn() + 1,
            lastTurn);
    feed.drawFrom(explorer);
    while (match.turn() < lastTurn && match.isOpen() && !timeIsUp.getAsBoolean()) {
      if (!explorer.keepsUp(match.turn(), match)) {
        notes.add(
            "a match was ended early, since the script's work grew to over a million steps in each turn");
        break;
      }
      if (!match.playNext(lastTurn)) {
        return false;
      }
    }
    return true;
  }

  private void noteGaps(Match match, LiveFeed feed) {
    if (course.fuzzed() && !match.clients().get(0).hasMain()) {
      notes.add("the script defines no main function, which the game calls to start a map");
    }
    int skipped = course.inputs().size() - feed.inputs().size();
    if (course.replayName() != null && skipped > 0 && !match.isAltered()) {
      notes.add(
          course.replayName()
              + " was played without "
              + skipped
              + " of its inputs, which the map did not allow; it has "
              + course.inputs().size());
    }
  }
}
