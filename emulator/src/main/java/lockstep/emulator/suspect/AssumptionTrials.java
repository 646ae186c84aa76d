package lockstep.emulator.suspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lockstep.emulator.assumption.Assumption;
import lockstep.emulator.assumption.TestRun;
import lockstep.emulator.coverage.Marks;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.engine.LimitReached;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.WorkMeter;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Rule;
import lockstep.emulator.restraint.KnownDesyncs;
import lockstep.emulator.restraint.Ruling;
import lockstep.emulator.variation.Site;
import lockstep.lua.code.Code;
import lockstep.lua.host.LimitExceeded;
import lockstep.lua.host.StackEntry;
import lockstep.lua.vm.Closure;
import org.jspecify.annotations.Nullable;

/** Tries the assumptions that one stretch of legal play offers, and those that stack on them. */
final class AssumptionTrials {
  /** How many desyncs behind one set of assumptions are looked for. */
  private static final int MAX_ROUNDS = 3;

  private static final int MAX_CHECKPOINTS = 6;

  private final Rules rules;
  private final Job job;
  private final Marks assumedBefore;
  private final Set<Long> effects;
  private final long budget;
  private final WorkMeter meter = new WorkMeter();
  private final Marks assumed = new Marks();
  private final List<Ruling> rulings = new ArrayList<>();

  /** What all jobs of a search share. */
  record Rules(
      Program program,
      Marks legal,
      SiteDistances distances,
      ImpossibleConditions impossible,
      KnownDesyncs known,
      int maxAssumptions) {}

  /**
   * @param tests those to turn; with none, the timers that run at the stretch's end are to expire
   * @param nearSites whether further assumptions are made only where they lead to a site
   */
  record Job(
      Recording recording,
      int firstTurn,
      int lastTurn,
      List<StackEntry> tests,
      boolean nearSites) {}

  /** With the signatures of the effects that need no diagnosis again. */
  record Result(List<Ruling> rulings, Marks marks, Set<Long> effects, long work) {}

  /** {@code assumedBefore} must not change while it plays. */
  AssumptionTrials(Rules rules, Job job, Marks assumedBefore, Set<Long> effects, long budget) {
    this.rules = rules;
    this.job = job;
    this.assumedBefore = assumedBefore;
    this.effects = new HashSet<>(effects);
    this.budget = budget;
  }

  Result play() {
    Recording legal = job.recording().with(job.recording().checkpoints(), meter);
    LiveMatch live =
        legal.replay(rules.known().restraintsFor(legal.setup()), legal.inputs(), job.firstTurn());
    try {
      List<Scout.Opening> openings = job.tests().isEmpty() ? farTimers(live) : scout(live);
      ForcedPlays plays = new ForcedPlays(live.recording(), legal.inputs());
      long setOut = meter.total();
      openings.forEach(opening -> attempt(plays, List.of(opening.assumption()), setOut + budget));
    } catch (LimitReached | LimitExceeded e) {
      // The legal search has reported the limit of this match.
    }
    return new Result(rulings, assumed, effects, meter.total());
  }

  private List<Scout.Opening> scout(LiveMatch live) {
    if (!playThrough(live, job.firstTurn() - 1)) {
      return List.of();
    }
    Set<StackEntry> wanted = new HashSet<>(job.tests());
    Scout scout =
        Scout.attach(
            live,
            run ->
                wanted.contains(new StackEntry(run.code(), run.pc()))
                    && isNew(run.code(), run.otherWay()));
    long dueWork = 0;
    int taken = 0;
    while (live.match().turn() < job.lastTurn()
        && live.match().isOpen()
        && scout.testsSeen() < wanted.size()) {
      if (meter.total() >= dueWork && taken < MAX_CHECKPOINTS && live.canTakeCheckpoint()) {
        taken++;
        dueWork = 2 * live.takeCheckpoint().takingWork() + meter.total();
      }
      if (!scout.playNext(job.lastTurn())) {
        break;
      }
    }
    return scout.tests().stream()
        .filter(opening -> isPossible(opening, live.match()))
        .sorted(Comparator.comparingInt(opening -> job.tests().indexOf(opening.place())))
        .toList();
  }

  private List<Scout.Opening> farTimers(LiveMatch live) {
    if (!playThrough(live, job.lastTurn()) || !live.canTakeCheckpoint()) {
      return List.of();
    }
    live.takeCheckpoint();
    return Scout.timersOf(
        live.match(),
        timer ->
            !(timer.callback() instanceof Closure callback)
                || rules.program().isLibrary(callback.code(), 0)
                || isNew(callback.code(), 0));
  }

  private static boolean playThrough(LiveMatch live, int lastTurn) {
    boolean inSync = true;
    while (inSync && live.match().isOpen() && live.match().turn() < lastTurn) {
      inSync = live.playNext(lastTurn);
    }
    return inSync && live.match().isOpen();
  }

  private void attempt(ForcedPlays plays, List<Assumption> assumptions, long lastWork) {
    KnownDesyncs known = rules.known();
    List<Scout.Opening> further = List.of();
    for (int round = 0; known != null && round < MAX_ROUNDS && meter.total() < lastWork; round++) {
      ForcedPlays.Played played = plays.play(assumptions, known, this::isBehindAssumption);
      if (played == null) {
        break;
      }
      Match match = played.live().match();
      further = assumptions.size() < rules.maxAssumptions() ? openingsIn(played) : List.of();
      assumed.addAll(match.observations().marks());
      known = played.inSync() ? null : examine(plays, assumptions, known, played.shown());
    }
    for (Scout.Opening opening : further) {
      TestRun run = opening.run();
      if (run == null || isNew(run.code(), run.otherWay())) {
        attempt(
            plays,
            Stream.concat(assumptions.stream(), Stream.of(opening.assumption())).toList(),
            lastWork);
      }
    }
  }

  /** Gives what is known once the match can go on past the desync, or null if it is to be left. */
  private @Nullable KnownDesyncs examine(
      ForcedPlays plays,
      List<Assumption> assumptions,
      KnownDesyncs known,
      ForcedPlays.Shown first) {
    try {
      long effect = first.divergence().effectSignature();
      if (!effects.add(effect)) {
        return null;
      }
      ForcedPlays.Shown shown = plays.withFewest(assumptions, known, first);
      Ruling ruling = known.ruleOn(shown.divergence());
      if (ruling.finding().isSuspect() && isOfForcing(ruling.diagnosis(), shown.sitesBefore())) {
        effects.remove(effect);
        return null;
      }
      rulings.add(ruling);
      return known.with(ruling);
    } catch (CannotJudge | LimitReached | LimitExceeded e) {
      return null;
    }
  }

  /**
   * The forcing itself may have made the error that some clients met. And a test that is turned
   * once, after a loop has begun in each client's own order, is turned for another element on each.
   */
  private static boolean isOfForcing(Diagnosis diagnosis, Set<Site> sitesBefore) {
    return diagnosis.skip() != null
        || diagnosis.sites().stream()
            .anyMatch(site -> site.rule() == Rule.PAIRS_ORDER && sitesBefore.contains(site));
  }

  private List<Scout.Opening> openingsIn(ForcedPlays.Played played) {
    Match match = played.live().match();
    Stream<Scout.Opening> tests =
        played.tests().stream()
            .filter(opening -> isPossible(opening, match))
            .filter(opening -> !job.nearSites() || behind(opening).distance() < SiteDistances.FAR)
            .sorted(Comparator.comparing(this::behind, SiteDistances.Unreached.BEST_FIRST));
    List<Scout.Opening> timers =
        played.inSync()
            ? Scout.timersOf(match, timer -> isNew(requireNonNull(timer.farStart())))
            : List.of();
    return Stream.concat(tests, timers.stream()).toList();
  }

  private SiteDistances.Unreached behind(Scout.Opening test) {
    TestRun run = requireNonNull(test.run());
    return rules.distances().from(run.code(), run.otherWay(), pc -> !isNew(run.code(), pc));
  }

  /** Whether it is a test of the author's with a way that nothing has gone. */
  private boolean isBehindAssumption(TestRun run) {
    Code code = run.code();
    int way = run.otherWay();
    return isNew(code, way)
        && rules.program().isMapCode(code.chunk())
        && !rules.program().isLibrary(code, run.pc())
        && !job.tests().contains(new StackEntry(code, run.pc()));
  }

  private boolean isPossible(Scout.Opening test, Match match) {
    return !rules.impossible().includes(requireNonNull(test.run()), match.players().size());
  }

  private boolean isNew(StackEntry call) {
    return isNew(call.code(), call.pc());
  }

  private boolean isNew(Code code, int pc) {
    return !rules.legal().reached(code, pc)
        && !assumedBefore.reached(code, pc)
        && !assumed.reached(code, pc);
  }
}
