package lockstep.emulator.search.campaign;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Observations;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.RuntimeLimits;
import lockstep.emulator.match.Script;
import lockstep.emulator.match.WorkMeter;
import lockstep.emulator.proof.diagnosis.Divergence;
import lockstep.emulator.proof.diagnosis.Leaks;
import lockstep.emulator.proof.diagnosis.RaisedError;
import lockstep.emulator.proof.restraint.KnownDesyncs;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Problem;
import lockstep.emulator.search.fuzz.Assignment;
import lockstep.emulator.search.fuzz.Fuzzer;
import lockstep.emulator.search.fuzz.Lessons;
import lockstep.emulator.search.fuzz.Tallies;
import org.jspecify.annotations.Nullable;

/**
 * One match, played to its end. At each desync it proves the cause, restrains it and plays the same
 * inputs again, so that the first bug does not hide the rest.
 */
final class Investigation {

  /** A match whose work is limited may spend so many times that on proofs. */
  private static final int PROOFS_PER_WORK = 3;

  private final Program program;
  private final MatchPlan plan;

  private final Observations observations = new Observations();
  private final MatchRulings rulings;
  private final Tallies tallies;
  private final WorkMeter meter = new WorkMeter();
  private final WorkMeter proofs = new WorkMeter();
  private final @Nullable Fuzzer fuzzer;

  private final Set<String> notes = new LinkedHashSet<>();
  private final BooleanSupplier timeIsUp;
  private List<Leaks.Sighting> leaks = List.of();

  private int desyncs;

  /** The last desync, if it is only presumed to be a known one. */
  private @Nullable Divergence presumed;

  private Consumer<byte[]> screen;
  private MatchPlan attempt;
  private @Nullable PlayedMatch played;
  private long proofWork;
  private @Nullable Problem problem;
  private @Nullable Input fatalInput;
  private volatile int turnsPlayed;
  private volatile @Nullable Match playing;

  /**
   * The text of client 0 goes to {@code screen}, up to the first desync. Random play ends early
   * once {@code timeIsUp}.
   */
  Investigation(
      Program program,
      MatchPlan plan,
      MatchRulings rulings,
      Lessons lessons,
      Tallies tallies,
      Consumer<byte[]> screen,
      BooleanSupplier timeIsUp) {
    this.program = program;
    this.plan = plan;
    this.attempt = plan;
    this.tallies = tallies;
    this.fuzzer = plan.assignment() == null ? null : new Fuzzer(lessons, plan.assignment(), meter);
    this.rulings = rulings;
    this.screen = screen;
    this.timeIsUp = timeIsUp;
  }

  /**
   * With {@code mustStart}, an error in the map's start on all clients is a problem and not just a
   * script error.
   */
  Investigation carryOut(boolean mustStart) {
    try {
      while (!RuntimeLimits.guard(program, () -> playRound(mustStart && desyncs == 0))
          && (presumed != null || !hasUsedItsWork())) {
        if (desyncs >= KnownDesyncs.MAX_PER_MATCH) {
          throw new CannotJudge(
              "a match was given up after "
                  + KnownDesyncs.MAX_PER_MATCH
                  + " desyncs: fix these and run again");
        }
      }
    } catch (CannotJudge refusal) {
      problem = refusal.problem();
      played = played == null ? null : played.failed();
    } finally {
      rulings.close();
    }
    // Shrinking goes on charging this meter, at times that no seed decides.
    proofWork = proofs.total();
    if (plan.replayName() != null) {
      // A replay keeps its own copy of the scenario, which nobody updates with the map.
      for (Observations.Remark failure : observations.removeFatal()) {
        notes.add(
            "the scenario saved in "
                + plan.replayName()
                + " no longer plays to its end: "
                + program.sources().rewrite(failure.message()));
      }
    } else if (plan.setup().scripts().stream().anyMatch(Script::isOfTest)) {
      // The test has passed on its own, so a restraint or an input of the search has failed it.
      observations.removeFatal();
    }
    return this;
  }

  Observations observations() {
    return observations;
  }

  MatchRulings rulings() {
    return rulings;
  }

  List<Leaks.Sighting> leaks() {
    return leaks;
  }

  /** What the match left untested, a sentence each. */
  Set<String> notes() {
    return notes;
  }

  @Nullable Fuzzer fuzzer() {
    return fuzzer;
  }

  @Nullable Problem problem() {
    return problem;
  }

  /** The input during which the match met a limit, if it did. */
  @Nullable Input fatalInput() {
    return fatalInput;
  }

  /** Whether its match is forced, so that its limits and its coverage do not count. */
  boolean hasAssumptions() {
    return !plan.setup().assumptions().isEmpty();
  }

  boolean isOpenEnded() {
    return plan.isOpenEnded();
  }

  /** How far it got. */
  int lastTurn() {
    return turnsPlayed;
  }

  /** Those of its turns that no earlier match had played. */
  int newTurns() {
    return plan.isOpenEnded() ? Math.max(0, turnsPlayed - plan.leadTurns()) : turnsPlayed;
  }

  Schedule.Result result() {
    return new Schedule.Result(played, fuzzer, meter.total(), proofWork, rulings.desyncs().size());
  }

  private boolean hasUsedItsWork() {
    Assignment assignment = plan.assignment();
    return assignment != null
        && (Math.max(meter.total(), proofs.total() / PROOFS_PER_WORK) >= assignment.maxWork()
            || timeIsUp.getAsBoolean());
  }

  /**
   * Roughly how far the match has come, from 0 to 1. Any thread may ask, and may get an old answer.
   */
  double share() {
    Match match = playing;
    int turn = Math.max(turnsPlayed, match == null ? 0 : match.turn());
    return Math.min(1, turn / (1.0 + plan.leadTurns() + plan.freeTurns()));
  }

  /** Gives true if the match reached its end in sync. */
  private boolean playRound(boolean mustStart) {
    List<Restraints> byCause = rulings.known().restraintsByCause(plan.setup());
    Round round = Round.resume(program, attempt, byCause, tallies, fuzzer, meter);
    LiveMatch live = round.live();
    Divergence repeated = presumed;
    presumed = null;
    round.compareWith(repeated);
    live.watchScreen(screen);
    screen = text -> {};
    playing = live.match();
    boolean inSync;
    try {
      inSync = round.play(program, mustStart, timeIsUp);
    } catch (RuntimeException stopped) {
      played = round.played(PlayedMatch.Ending.FINAL);
      rulings.ruleOn(
          RaisedError.allOf(recordingOf(live), live.match()).stream()
              .filter(error -> !error.remark().altered())
              .toList());
      throw stopped;
    } finally {
      observations.addAll(live.match().observations());
      turnsPlayed = Math.max(0, live.match().turn());
      playing = null;
      fatalInput = live.feed().interrupted();
    }
    played = round.played(inSync ? PlayedMatch.Ending.OPEN : PlayedMatch.Ending.DESYNC);
    attempt = round.again();
    Recording recording = recordingOf(live);
    List<RaisedError> errors = RaisedError.allOf(recording, live.match());
    leaks =
        live.match().leaks().stream()
            .filter(leak -> !hasAssumptions())
            .map(leak -> new Leaks.Sighting(leak, plan.setup(), turnsPlayed, recording.inputs()))
            .toList();
    Divergence divergence = inSync ? null : Divergence.of(recording, live.match());
    notes.addAll(inSync ? round.gaps() : List.of());
    boolean hasStrayed = !round.hasKeptCourse();
    // Lets the clients go before the trials make theirs.
    round = null;
    live = null;
    rulings.ruleOn(errors);
    if (repeated != null && hasStrayed) {
      rulings.prove(repeated);
    }
    if (divergence != null) {
      desyncs++;
      MatchRulings.Remedy remedy = rulings.ruleOn(divergence);
      presumed = remedy.isPresumed() ? divergence : null;
      attempt = attempt.under(remedy.restraints());
      played = played.under(remedy.restraints());
    }
    return inSync;
  }

  private Recording recordingOf(LiveMatch live) {
    return live.recording().with(live.checkpoints(), proofs);
  }
}
