package lockstep.emulator.search.testing;

import java.util.ArrayList;
import java.util.List;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.MatchCheckpoint;
import lockstep.emulator.match.Observations;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.RuntimeLimits;
import lockstep.emulator.match.Script;
import lockstep.emulator.match.ScriptRunner;
import lockstep.emulator.match.Setup;
import lockstep.emulator.match.Starts;
import lockstep.emulator.match.WorkMeter;
import lockstep.emulator.match.script.TestNode;
import lockstep.emulator.proof.diagnosis.Divergence;
import lockstep.emulator.proof.diagnosis.Places;
import lockstep.emulator.proof.diagnosis.RaisedError;
import lockstep.emulator.proof.restraint.ErrorRuling;
import lockstep.emulator.proof.restraint.KnownDesyncs;
import lockstep.emulator.proof.restraint.Ruling;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import lockstep.emulator.search.campaign.FindingSet;
import org.jspecify.annotations.Nullable;

/**
 * A match that has been played to the end of its scripts: the map's start, then a test file, the
 * set-up of each group, and a test. Any number of stages can go on from one.
 *
 * <p>A desync is proved and restrained, and the stage played again, since only the caller knows
 * which desyncs are accepted. A stage has all the rulings of those before it.
 */
final class Stage {

  private final Program program;
  private final Setup setup;
  private final List<Ruling> desyncs = new ArrayList<>();
  private final List<ErrorRuling> errors = new ArrayList<>();
  private final Observations observations = new Observations();
  private KnownDesyncs known;
  private List<MatchCheckpoint> checkpoints = List.of();
  private int turn;
  private long work;
  private boolean open;
  private List<String> screen = List.of();
  private @Nullable TestNode tests;
  private TestResult.@Nullable Failure failure;
  private @Nullable Problem problem;

  private Stage(Program program, Setup setup, KnownDesyncs known) {
    this.program = program;
    this.setup = setup;
    this.known = known;
  }

  /** Throws {@link CannotJudge} if the map does not start. */
  static Stage start(Program program, Setup setup, boolean singlePlayer) {
    Stage start = new Stage(program, setup, KnownDesyncs.none(singlePlayer));
    start.play(true);
    if (start.problem != null) {
      throw new CannotJudge(start.problem);
    }
    return start;
  }

  /**
   * The stage after one more script, or this one if it has failed.
   *
   * @param shared whether others will go on from it, so that it is worth a checkpoint
   */
  Stage then(byte[] source, boolean shared) {
    if (hasFailed()) {
      return this;
    }
    List<Script> scripts = new ArrayList<>(setup.scripts());
    scripts.add(Script.ofTest(turn + 1, source));
    Stage next = new Stage(program, setup.withScripts(scripts), known);
    next.desyncs.addAll(desyncs);
    next.errors.addAll(errors);
    next.checkpoints = checkpoints;
    if (open) {
      next.play(shared);
    } else {
      next.failure =
          new TestResult.Failure("the game ended on every client before the test", List.of());
    }
    return next;
  }

  boolean hasFailed() {
    return failure != null || problem != null;
  }

  /** Those that its scripts have declared, unless it has failed or has no script. */
  @Nullable TestNode tests() {
    return hasFailed() ? null : tests;
  }

  Observations observations() {
    return observations;
  }

  TestResult result(String file, List<String> names, String mapPath) {
    FindingSet findings = new FindingSet(program, mapPath);
    desyncs.forEach(findings::add);
    errors.forEach(findings::add);
    return new TestResult(
        file,
        names,
        false,
        failure,
        problem,
        findings.findings(),
        screen,
        turn * Lobby.TURN_MILLIS / 1000.0,
        open && !hasFailed() ? new TestResult.Ending(setup, turn, work) : null);
  }

  private void play(boolean shared) {
    try {
      while (!RuntimeLimits.guard(program, () -> attempt(shared))) {
        if (desyncs.size() >= KnownDesyncs.MAX_PER_MATCH) {
          throw new CannotJudge(
              "the test was given up after " + KnownDesyncs.MAX_PER_MATCH + " desyncs");
        }
      }
    } catch (CannotJudge refusal) {
      problem = refusal.problem();
    }
  }

  /** Gives true if it has ended in sync. */
  private boolean attempt(boolean shared) {
    LiveMatch live =
        LiveMatch.resume(
            program, setup, known.restraintsFor(setup), List.of(), checkpoints, new WorkMeter());
    Match match = live.match();
    boolean inSync = live.playThrough(0);
    if (setup.scripts().isEmpty()) {
      Starts.require(program, match);
      match.observations().falseStart().ifPresent(untested -> problem = untested);
    }
    inSync =
        inSync
            && live.playThrough(
                Integer.MAX_VALUE, any -> live.feed().unfinishedScripts().isEmpty());
    turn = match.turn();
    observations.addAll(match.observations());
    for (ErrorRuling ruling : known.ruleOn(RaisedError.allOf(live.recording(), match))) {
      errors.add(ruling);
      known = known.with(ruling);
    }
    if (!inSync) {
      Ruling ruling = known.ruleOn(Divergence.of(live.recording(), match));
      desyncs.add(ruling);
      known = known.with(ruling);
      return false;
    }
    conclude(match);
    if (shared && open && !hasFailed()) {
      live.takeCheckpoint();
    }
    checkpoints = live.checkpoints();
    return true;
  }

  private void conclude(Match match) {
    open = match.isOpen();
    work = match.work();
    ScriptRunner first = (open ? match.playing() : match.clients()).get(0).scriptRunner();
    screen = first.screen();
    tests = setup.scripts().isEmpty() ? null : first.scope().tests();
    failure =
        match.remarks().stream()
            .filter(Observations.Remark::fatal)
            .findFirst()
            .map(this::failureOf)
            .orElse(null);
  }

  private TestResult.Failure failureOf(Observations.Remark remark) {
    List<Position> calls =
        Places.of(program, remark.stack(), "").stack().stream()
            .filter(call -> !call.library())
            .toList();
    String message = program.sources().rewrite(remark.message());
    String place = calls.isEmpty() ? "" : calls.get(0) + ": ";
    return new TestResult.Failure(
        message.startsWith(place) ? message.substring(place.length()) : message, calls);
  }
}
